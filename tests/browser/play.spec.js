// Games that the browser keeps: against the computer, at one board, and by link.

import { expect, expectAccessible, test } from "./support/index.js";
import * as playing from "./support/playing.js";

const { begin, button, discs, finished, legal, playToTheEnd, resumeAfter, sample, scores, standing, status, touch, unfinished } = playing;

/** After Black's h7, both of White's moves leave Black with none. */
const BEFORE_A_SKIP = `f5 f6 f7 d6 c4 c3 b2 g5 f4 f3 e6 c6 h5 g7 d7 f8 d3 e3 g6 c5 b6 g4 h6 b7 e2 d2 e1 c2
  b4 h4 h3 a1 a8 a7 b5 a6 c1 b3 a4 f2 g8 a3 g3 c8 e7 f1 c7 d1 g1 e8 b8 a5 a2 d8 g2 h8`.split(/\s+/);

test.use({ contextOptions: { reducedMotion: "reduce" } });

test("a whole game against the computer, with a hint, an Undo and a reload, is scored", async ({ page }) => {
  test.slow();
  await page.goto("play/");
  await expect(page.locator("outflank-board[ready]")).toHaveCount(1);
  await expect(page.getByRole("status")).toHaveCount(1);
  await expect(legal(page)).toHaveCount(0);
  await button(page, "Play the computer").click();
  await touch(page, "f5");
  await expect(discs(page)).toHaveCount(6);
  await button(page, "Undo").click();
  await expect(discs(page)).toHaveCount(4);
  await button(page, "Hint").click();
  await expect(button(page, "Show the move")).toBeVisible();
  await expect(status(page)).toContainText(/^Hint: (?!try)/);
  await button(page, "Show the move").click();
  await expect(status(page)).toContainText(/Hint: try (d3|c4|f5|e6)/);
  await touch(page, "d3");
  await page.reload();
  await expect(discs(page)).toHaveCount(6);
  await playToTheEnd(page);

  const [black, white] = (await standing(page).innerText()).match(/\d+/g);
  await expect(scores(page)).toHaveCount(1);
  await expect(scores(page)).toContainText(`${black}–${white} as Black`);
  await expect(scores(page)).toContainText("Level 2, Beginner · with Undo and hints");
  await expect(scores(page).getByRole("link")).toHaveAttribute("href", /\/review\/#moves=d3\w+&side=black$/);
  await expectAccessible(page);
  await page.reload();
  await expect(page.getByRole("link", { name: "Review this game" })).toBeVisible();
  await expect(scores(page)).toHaveCount(1);
});

test("the computer moves again after a skip, and Undo goes back across both moves", async ({ page }) => {
  await resumeAfter(page, BEFORE_A_SKIP);
  await touch(page, "h7");
  await expect(status(page)).toContainText("You had no legal move, and were skipped.");
  await button(page, "Undo").click();
  await expect(discs(page)).toHaveCount(60);
  await touch(page, "h7");
  await playToTheEnd(page);
  await expect(scores(page)).toContainText("with Undo");
});

test("an entry in the score list opens in the review", async ({ page }) => {
  await playing.store(page, { scores: sample("storage/scores-1.json") });
  await page.goto("play/");
  await scores(page).getByRole("link", { name: "Review" }).click();
  await expect(page.locator("[data-review=done]")).toBeAttached({ timeout: 90_000 });
  expect(page.url()).toContain(`review/#moves=${playing.WIPE_OUT.join("")}&side=black`);
});

test("colour and level are chosen, and remembered", async ({ page }) => {
  await page.goto("play/");
  await page.getByLabel("Colour").selectOption("White");
  await page.getByLabel("Level").selectOption("5");
  await page.reload();
  await button(page, "Play the computer").click();
  await expect(page.getByText("You are White, against the computer (Club player)")).toBeVisible();
  await expect(discs(page)).toHaveCount(5);
  await expect(button(page, "Undo")).toBeDisabled();
});

test("a game can be started and played with the keyboard alone", async ({ page }) => {
  await page.goto("play/");
  await button(page, "Two players").press("Enter");
  await page.keyboard.press("Enter");
  await expect(status(page)).toContainText("Black plays d3");
});

test("no square is offered while the computer thinks, and a failed one can be tried again", async ({ page, errors }) => {
  errors.allow(/ERR_FAILED|worker/);
  await page.route(/search\/worker/, (route) => route.abort());
  await begin(page, "Play the computer");
  await touch(page, "f5");
  await expect(status(page)).toContainText("could not be loaded");
  await expect(legal(page)).toHaveCount(0);
  await page.unrouteAll();
  await button(page, "Try again").click();
  await expect(discs(page)).toHaveCount(6);
});

test("two players share a board, which leaves no score", async ({ page }) => {
  await begin(page, "Two players");
  await page.locator("[data-square=a1]").click();
  await expect(status(page)).toContainText("a1 touches no disc");
  await touch(page, ...playing.WIPE_OUT);
  await expect(status(page)).toContainText("Black wins 13–0");
  await expect(scores(page)).toHaveCount(0);
  await button(page, "Undo").click();
  await expect(discs(page)).toHaveCount(12);
});

test("two friends finish a game by link", async ({ page, visitor }) => {
  let [mover, other] = [page, await visitor()];
  await begin(page, "Play by link");
  for (const square of playing.WIPE_OUT) {
    await touch(mover, square);
    await expect(legal(mover)).toHaveCount(0);
    await other.goto(await mover.getByLabel("Send this link").inputValue());
    [mover, other] = [other, mover];
  }
  await expect(standing(mover)).toContainText("Your friend wins");
  await expect(standing(other)).toContainText("You win");
  await expect(page.locator(".play-unfinished")).toHaveCount(0);
  await expectAccessible(page);
});

test("a finished game at one board or by link is listed after leaving, and can be shown", async ({ page, visitor }) => {
  await begin(page, "Two players");
  await touch(page, ...playing.WIPE_OUT);
  const friend = await visitor();
  await begin(friend, "Play by link", page.url());
  for (const [index, square] of playing.WIPE_OUT.entries()) {
    const [mover, other] = index % 2 ? [page, friend] : [friend, page];
    await touch(mover, square);
    await other.goto(await mover.getByLabel("Send this link").inputValue());
  }
  await expect(standing(page)).toContainText("Your friend wins");
  await page.goto("about/");
  await page.goto("play/");
  await expect(finished(page)).toHaveText([/Lost 0–13 as White.*by link/, /Black won 13–0.*one board/]);
  await expect(finished(friend)).toHaveText([/Won 13–0 as Black/]);
  await button(finished(page).last(), "Show").click();
  await expect(status(page)).toContainText("Black wins 13–0");
});

test("the first release's games all open, and those that it left unlisted are listed", async ({ page }) => {
  const { version, data } = JSON.parse(sample("storage/games-1.json"));
  const ended = { ...data[2], id: "g4", game: "reversi", moves: playing.WIPE_OUT, over: true };
  await playing.store(page, { games: JSON.stringify({ version, data: [...data, ended] }) });
  await page.goto("play/");
  await expect(discs(page)).toHaveCount(6);
  await expect(finished(page)).toHaveText([/Black won 13–0/]);
  await button(page, "Resume").click();
  await expect(page.locator(".play-matchup")).toHaveText("You are White, against a friend by link");
  await page.goto(`play/checkers/#link=${sample("links/checkers-1.txt").trim()}`);
  await expect(discs(page)).toHaveCount(23);
  await expect(unfinished(page)).toHaveText([/after 2 moves/]);
});

test("your own link, in this tab or another, never gives you your friend's side", async ({ page, context }) => {
  await begin(page, "Play by link");
  await touch(page, "f5");
  const link = await page.getByLabel("Send this link").inputValue();
  for (const tab of [page, await context.newPage()]) {
    await tab.goto(link);
    await expect(status(tab)).toContainText("That is your own link");
    await expect(standing(tab)).toContainText("Your friend’s turn");
    await expect(legal(tab)).toHaveCount(0);
    await expect(unfinished(tab)).toHaveCount(0);
  }
});

for (const width of [320, 1280]) {
  test(`at ${width} px, a double tap discards one game, which can be brought back`, async ({ page }) => {
    await page.setViewportSize({ width, height: 720 });
    await page.goto("play/");
    for (const square of ["d3", "c4", "f5", "e6"]) {
      await button(page, "Two players").click();
      await page.locator(`[data-square=${square}][data-legal]`).press("Enter");
    }
    const kept = async () => JSON.parse((await playing.stored(page))["outflank.games"]).data;
    const before = await kept();
    await playing.doubleTap(button(page, "Discard").first());
    await expect(button(page, "Resume")).toHaveCount(2);
    expect((await kept()).map(({ moves }) => moves)).toEqual([["e6"], ["c4"], ["d3"]]);
    await button(page, "Undo discard").click();
    await expect(button(page, "Resume")).toHaveCount(3);
    expect(await kept()).toEqual(before);
  });
}

test("a link, whole or cut short, does not destroy the game in progress", async ({ page }) => {
  const link = sample("links/reversi-1.txt").trim();
  await begin(page, "Two players");
  await touch(page, "d3");
  await page.goto("about/");
  await page.goto(`play/#link=${link.slice(0, -11)}`);
  await expect(status(page)).toContainText("cut short");
  await expect(discs(page)).toHaveCount(5);
  await page.goto(`play/#link=${link}`);
  await expect(discs(page)).toHaveCount(7);
  await button(page, "Resume").click();
  await expect(discs(page)).toHaveCount(5);
  await button(page, "Discard").click();
  await expect(page.locator(".play-unfinished")).toHaveCount(0);
});

test("two tabs follow one game, or keep two", async ({ page, context }) => {
  await begin(page, "Two players");
  await touch(page, "f5");
  const tab = await context.newPage();
  await tab.goto("play/");
  await touch(tab, "d6");
  await expect(discs(page)).toHaveCount(6);

  await button(tab, "Two players").click();
  await touch(tab, "d3");
  await expect(unfinished(page)).toHaveCount(1);
  await touch(page, "c3");
  await Promise.all([page.reload(), tab.reload()]);
  await expect(discs(page)).toHaveCount(7);
  await expect(discs(tab)).toHaveCount(5);
});

test("a tab that missed another's move keeps both games", async ({ page }) => {
  await resumeAfter(page, ["f5", "d6"]);
  await expect(discs(page)).toHaveCount(6);
  // A page hears nothing of its own writes, which is just how a frozen tab misses another's.
  await page.evaluate(() => {
    localStorage["outflank.games"] = localStorage["outflank.games"].replace('"d6"', '"d6","c5","f4"');
  });
  await touch(page, "c3");
  await expect(status(page)).toContainText("Both are kept");
  await expect(unfinished(page)).toContainText("after 4 moves");
});

test("Checkers has its own computer, hop-by-hop moves, and none of Reversi's modules", async ({ page, context }) => {
  const modules = new Set();
  context.on("request", (request) => modules.add(request.url().match(/(\w+)_bg\..*wasm$/)?.[1]));
  await begin(page, "Two players", "play/checkers/");
  await touch(page, 11, 15, 22, 18);
  await page.locator("[data-square='9']").click();
  await expect(status(page)).toContainText("compulsory");
  await touch(page, 15, 22);
  await expect(discs(page)).toHaveCount(23);

  await expect(page.getByLabel("Level").locator("option")).toHaveCount(3);
  await page.getByLabel("Level").selectOption("3");
  await button(page, "Play the computer").click();
  await touch(page, 11, 15);
  await expect(status(page)).toContainText("White moves");
  await expectAccessible(page);
  expect([...modules].filter(Boolean)).toEqual(["play_checkers"]);
});

test("a double jump is played by touching only its end", async ({ page }) => {
  const moves = "11-15 23-18 8-11 27-23 4-8 23-19 10-14 19x10 14x23 26x19 7x14 24-20 6-10 22-17 9-13 30-26 13x22".split(" ");
  await begin(page, "Two players", "play/checkers/");
  await touch(page, ...moves.flatMap((move) => move.split(/[-x]/)), 25);
  await page.locator("[data-square='9']").click();
  await expect(status(page)).toContainText("White jumps from 25 to 9 and takes 2 pieces");
});

test("on a phone, no Checkers number lies on a piece", async ({ page }) => {
  await page.setViewportSize({ width: 320, height: 640 });
  await begin(page, "Two players", "play/checkers/");
  const gaps = await page.locator(".board-surface > svg").evaluate((picture) => {
    const pieces = [...picture.querySelectorAll(".pieces circle")].map(({ cx, cy, r }) => [cx, cy, r].map(({ baseVal }) => baseVal.value));
    // A number stands above and left of its square's centre, so the end of its baseline is nearest.
    const ends = [...picture.querySelectorAll("text")].map((text) => text.getEndPositionOfChar(text.getNumberOfChars() - 1));
    return ends.map((end) => Math.min(...pieces.map(([x, y, radius]) => Math.hypot(end.x - x, end.y - y) - radius)));
  });
  expect(gaps).toHaveLength(32);
  expect(Math.min(...gaps)).toBeGreaterThan(1);
});

for (const address of ["play/", "play/checkers/"]) {
  test(`${address} never scrolls sideways at 320 px`, async ({ page }) => {
    await page.setViewportSize({ width: 320, height: 568 });
    const names = ["games", "scores", "finished"];
    await playing.store(page, Object.fromEntries(names.map((name) => [name, sample(`storage/${name}-1.json`)])));
    await page.goto(address);
    for (const how of ["Play the computer", "Two players", "Play by link", "Find an opponent"]) {
      await button(page, how).click();
      expect(await page.evaluate(() => document.documentElement.scrollWidth), how).toBe(320);
    }
  });

  test(`on a phone, ${address} shows the board, the turn and the main buttons at once`, async ({ page }) => {
    await page.setViewportSize({ width: 360, height: 640 });
    await begin(page, "Play the computer", address);
    await page.evaluate(() => scrollTo(0, 0));
    const buttons = ["Undo", "Hint", "Play the computer", "Two players", "Find an opponent"].map((name) => button(page, name));
    for (const part of [standing(page), page.locator(".board-surface"), status(page), ...buttons]) {
      await expect(part).toBeInViewport({ ratio: 0.99 });
    }
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
  });
}
