import { expect, expectAccessible, outflank, test } from "./support/index.js";
import { sample, stored } from "./support/playing.js";
import { control, expectNoSidewaysScroll, saved, square, status } from "./support/study.js";

const OPENING =
  "f5d6c6f4d3d2e6g6d1c5h7c4b5b7g4a5a8e2b4g5a6e3h5a4e1d7d8c1a3f1f2e7c2f3g2c3e8c7b6c8b2h1b8a1g3f6g1h2b1h3f7h6h4h8b3a2g7";
/** With move 58, a7, White draws a game that g8 would have won by 16. */
const GAME = `${OPENING}a7g8f8`;
/** Its last three moves alone. */
const ENDING = "board=OXXXXXXOOOOOOXOOXXXXOXXOXXXOXXXXXXOXOXXXXXOOXXXO-XXXXXXOXXXXX--OO&moves=a7g8f8";
/** White's f5 lets Black take every disc. */
const WIPE_OUT = "e6f4e3f6g5d6e7f5c5";
/** Its last two moves alone, so that no estimate adds an earlier mistake. */
const WIPE_OUT_ENDING = "board=--------------------X------OXX-----OX-X----OXX------X-----------O&moves=f5c5";

async function reviewed(page) {
  await expect(page.locator("[data-review=done]")).toBeVisible({ timeout: 0 });
}

test("a whole game gets a graph, and a mistake is explained, shown and tried again", async ({ page }) => {
  test.slow();
  await page.setViewportSize({ width: 390, height: 720 });
  await page.goto(`review/#moves=${GAME}&black=Ana&white=Bo`);
  await control(page, "Back").dispatchEvent("click");
  await expect(square(page, "f8")).toHaveAttribute("data-disc", "empty");
  await reviewed(page);
  const summary = page.getByRole("region", { name: "Summary" });
  await expect(summary).toBeInViewport({ ratio: 1 });
  for (const part of ["A draw, 32–32", "Ana – Bo", "Middle game", "Turning points", "to work on"]) await expect(summary).toContainText(part);
  await expectAccessible(page);
  await summary.getByRole("listitem").first().getByRole("button").dblclick();
  for (const part of [page.locator(".board-stage"), status(page), control(page, "Try again")]) await expect(part).toBeInViewport({ ratio: 0.99 });
  await expect(status(page)).toContainText(/A mistake\..*Better was [a-h][1-8]/);
  await expect(page.locator(".graph")).toHaveAttribute("data-points", "61");
  const moments = page.locator(".review-moments button");
  await expect(page.locator(".graph i")).toHaveCount(await moments.count());
  await moments.first().click();
  await expect(status(page)).toContainText("A mistake.");

  await page.getByRole("slider", { name: "Move" }).fill("58");
  await expect(status(page)).toContainText("a7, g8, f8 ends at White 32, Black 32");
  await expect(status(page)).toContainText("With perfect play, a win by 16 becomes a draw for White.");
  await expect(page.locator(".graph figcaption")).toContainText("perfect play draws");
  await expectAccessible(page);
  await expectNoSidewaysScroll(page);

  await control(page, "What follows").click();
  await expect(status(page)).toContainText("Perfect play: a7 g8 f8");
  await control(page, "Try again").click();
  await square(page, "a7").click();
  await expect(status(page)).toContainText("That is the move of the game.");
  await control(page, "Try again").click();
  await square(page, "g8").click();
  await expect(status(page)).toContainText("Right!");
  await page.getByRole("link", { name: "Explore this position" }).click();
  await expect(page.getByRole("group", { name: "Variation" })).toHaveText("58 g8");
});

test("a double click does not press the button that takes the first one's place", async ({ page }) => {
  await page.goto(`review/#${ENDING}&at=1`);
  await reviewed(page);
  await control(page, "Try again").click();
  // Whether it does take that place depends on the font.
  await control(page, "Better move").dispatchEvent("click", { detail: 2 });
  await expect(status(page)).toContainText("Find a better move for White");
  await control(page, "Better move").click();
  await expect(status(page)).toContainText("g8 was better.");
});

test("the player's own mistakes are kept, with the lesson if the course has it", async ({ page, publish }) => {
  const site = await publish({ "content/middle-game/wipe-outs.md": "# Stay on the board\n" });
  const kept = () => page.evaluate(() => Object.values(localStorage).join());
  await page.goto(`${site.url}review/#moves=${WIPE_OUT}&at=8`);
  await reviewed(page);
  await expect(status(page)).toContainText("Black can play c5 and flip every White disc");
  expect(await kept()).not.toContain("f5");

  await page.getByRole("group", { name: "I played" }).getByRole("button", { name: "White" }).click();
  await expect.poll(kept).toMatch(/"wrong":"f5"/);
  expect(await kept()).toContain("middle-game/wipe-outs/");
  await status(page).getByRole("link", { name: "Lesson: Stay on the board" }).click();
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Stay on the board");
});

test("a retry ends at the summary, and leaves a card and one record of progress", async ({ page }) => {
  await page.setViewportSize({ width: 390, height: 720 });
  await page.goto(`review/#${ENDING}`);
  await control(page, "Retry the mistake").click();
  await expect(page.locator(".review-question")).toBeInViewport({ ratio: 0.9 });
  await control(page, "Rotate").press("Enter");
  await expect(page.locator("[data-square]").first()).toHaveAttribute("data-square", "a8");
  await square(page, "g8").press("Enter");
  await control(page, "Keep for practice").click();
  await control(page, "Back to the summary").press("Enter");
  await expect(page.getByRole("region", { name: "Summary" })).toBeInViewport({ ratio: 0.99 });

  const records = async () => JSON.parse((await stored(page))["outflank.reviews"]).data;
  await iPlayed(page, "White");
  await page.reload();
  await reviewed(page);
  expect(await records()).toMatchObject([{ side: "white", phases: { endgame: { loss: 16, moves: 2 } } }]);
  await iPlayed(page, "Neither");
  expect(await records()).toEqual([]);
  expect(await keptMistakes(page)).toMatchObject([{ wrong: "a7" }]);
});

test("the page saves what the command writes, and the scenario passes a strict check", async ({ page, folderWith }) => {
  await page.goto(`review/#moves=${WIPE_OUT}&black=%3Cb%3Ea1&event=Club&note3=Black+wins+with+h8.`);
  await reviewed(page);
  const game = `[Event "Club"]\n[Black "<b>a1"]\n[Result "64-0"]\n\ne6 f4 e3 {Black wins with h8.} f6 g5 d6 e7 f5 c5 64-0\n`;
  const file = `${folderWith({ "game.pgn": game })}/game.pgn`;
  expect(String(await saved(page, "Annotated PGN"))).toBe(outflank("review", file, "--to", "pgn"));
  expect(String(await saved(page, "Scenario file"))).toBe(outflank("review", file, "--to", "scenario"));
  await expect(page.locator(".export-outcome")).toContainText("It passes outflank check.", { timeout: 30_000 });
});

const keptMistakes = (page) =>
  page.evaluate(() => Object.keys(localStorage).filter((key) => key.includes("mistakes@")).flatMap((key) => JSON.parse(localStorage[key]).data));
const iPlayed = (page, name) => page.getByRole("group", { name: "I played" }).getByRole("button", { name }).click();

test("the wrong colour under I played leaves nothing behind, and other mistakes stay", async ({ page }) => {
  const released = sample("storage/mistakes-1.json");
  await page.goto(`review/#moves=${WIPE_OUT}`);
  await page.evaluate((text) => localStorage.setItem("outflank.mistakes", text), released);
  await page.reload();
  await reviewed(page);
  await iPlayed(page, "White");
  await expect.poll(() => keptMistakes(page)).toContainEqual(expect.objectContaining({ wrong: "f5", reason: expect.any(Object) }));

  await page.reload();
  await iPlayed(page, "Black");
  await reviewed(page);
  const whites = (await keptMistakes(page)).filter(({ position }) => position.endsWith("O"));
  expect(whites).toEqual(JSON.parse(released).data);
});

test("the review leads to the practice of its mistake, in the coach's words", async ({ page }) => {
  await page.goto(`review/#${WIPE_OUT_ENDING}&side=white`);
  await reviewed(page);
  const kept = await keptMistakes(page);
  expect(JSON.stringify(kept)).not.toContain(" ");
  await page.getByRole("link", { name: "Practise them" }).click();
  await expect(status(page)).toContainText(`In your game you played ${kept[0].wrong} here.`);
  await square(page, kept[0].wrong).click();
  await expect(status(page)).toContainText("Black can play c5 and flip every White disc");
  await expect(status(page)).not.toContainText("⟦");
});

for (const [version, words] of [[1, "This left Black more moves."], [2, "Black can play c5 and flip every White disc"]]) {
  test(`a mistake that version ${version} stored is practised with its reason`, async ({ page }) => {
    const text = sample(`storage/mistakes-${version}.json`);
    await page.addInitScript((stored) => localStorage.setItem("outflank.mistakes", stored), text);
    await page.goto("puzzles/#practise");
    await expect(status(page)).toContainText("In your game");
    await square(page, JSON.parse(text).data[0].wrong).click();
    await expect(status(page)).toContainText(words);
  });
}

test("a mistake of version 1 loses its English when a review finds it again", async ({ page }) => {
  const [{ reason, ...found }] = JSON.parse(sample("storage/mistakes-2.json")).data;
  const data = [{ ...found, game: undefined, sentence: "A wipe-out." }];
  await page.addInitScript((stored) => localStorage.setItem("outflank.mistakes", stored), JSON.stringify({ version: 1, data }));
  await page.goto(`review/#moves=${WIPE_OUT}&side=white`);
  await reviewed(page);
  await iPlayed(page, "Neither");
  const [kept, ...others] = await keptMistakes(page);
  expect([kept.sentence, kept.reason.id, kept.at, others]).toEqual([undefined, reason.id, found.at, []]);
});

test("Back after Erase stores nothing again, and the page offers to", async ({ page }) => {
  await page.goto(`review/#moves=${WIPE_OUT}&side=white`);
  await expect(page.getByRole("link", { name: "Practise them" })).toBeVisible({ timeout: 0 });
  await control(page, "Back").click();
  await page.goto("privacy/");
  await control(page, "Erase everything").click();
  await control(page, "Yes, erase it").click();
  await page.goBack();
  await reviewed(page);
  expect(await keptMistakes(page)).toEqual([]);
  await control(page, "Keep them for practice").click();
  expect(await keptMistakes(page)).not.toEqual([]);
});

test("with no game it asks for one, and with no search it still shows the game", async ({ page, context, errors }) => {
  errors.allow(/worker|ERR_FAILED/);
  await context.route(/search\/worker/, (route) => route.abort());
  await page.goto("review/");
  await expect(status(page)).toContainText("no moves to review");
  await expectAccessible(page);
  await page.getByLabel("Paste moves").fill(WIPE_OUT);
  await control(page, "Open").click();
  await expect(page.getByRole("alert")).toContainText("could not be started");
  await expect(status(page)).toContainText("Black wins 13–0");

  await context.unrouteAll();
  await control(page, "Start it again").click();
  await reviewed(page);
});

test("the coach answers an exercise's wrong move, and judges only a move that is worse", async ({ page, publish }) => {
  const exercise = (from, play) => `title: A test\nfrom: ${from}\nsteps:\n  - ask: Which move?\n    play: ${play}\n`;
  const site = await publish({
    "content/scenarios/count.yaml": exercise(OPENING, "g8"),
    "content/scenarios/other.yaml": exercise(OPENING, "a7"),
  });
  await page.goto(`${site.url}scenarios/count/`);
  await square(page, "a7").click();
  await expect(status(page)).toContainText("a win by 16 becomes a draw for White");
  await expect(status(page)).not.toContainText("g8");
  await control(page, "Show me").click();
  await expect(square(page, "g8")).not.toHaveAttribute("data-disc", "empty");

  await page.goto(`${site.url}scenarios/other/`);
  await square(page, "g8").click();
  await expect(page.locator(".board-caption")).toHaveText(/^g8 flips \d+ discs?: [^.]*\. It leaves Black [^.]*\.$/);
});
