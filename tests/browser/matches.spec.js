// Online play, from the page to a real match server.

import fs from "node:fs";
import path from "node:path";
import { expect, expectAccessible, test as base } from "./support/index.js";
import { begin, button, discs, doubleTap, finished, legal, sample, scores, standing, status, stored, touch, WIPE_OUT } from "./support/playing.js";

const test = base.extend({
  /**
   * `await host({ wait, bind, flags })` serves a small course with its queue, always from the same
   * database. Unless a test says otherwise, the wait is too long to run out.
   */
  host: async ({ start, publish, folderWith }, use) => {
    const database = path.join(folderWith(), "matches.db");
    await use(async ({ wait = 600, bind = "127.0.0.1:0", flags = [] } = {}) => {
      const { folder } = await publish({
        "content/site.yaml": wait ? `wait_seconds: ${wait}\n` : "title: Default wait\n",
        "content/a.md": "# Queue\n\n```widget\nqueue\n```\n",
      });
      return start("host", folder, "--bind", bind, "--database", database, ...flags);
    });
  },

  /** `await pair(url)` matches two visitors, and gives their pages as `[black, white]`. */
  pair: async ({ page, visitor }, use) => {
    await use(async (url) => {
      const pages = [page, await visitor()];
      await Promise.all(pages.map((each) => begin(each, "Find an opponent", `${url}play/`)));
      return byColour(pages);
    });
  },
});

async function byColour(pages) {
  const labels = await Promise.all(pages.map((page) => page.getByText("against a person online").innerText()));
  return labels[0].includes("Black") ? pages : pages.toReversed();
}

async function alternate(pages, moves) {
  for (const [index, square] of moves.entries()) await touch(pages[index % 2], square);
}

test("two visitors finish a match with no Undo and no score, and play a rematch", async ({ host, pair }) => {
  const [black, white] = await pair((await host()).url);
  await expect(legal(white)).toHaveCount(0);
  await expect(black.getByRole("timer")).toHaveText(/^\d:\d\d$/);
  await alternate([black, white], WIPE_OUT.slice(0, 2));
  for (const page of [black, white]) await expect(page.getByRole("button", { name: /Undo|Hint/ })).toHaveCount(0);
  await alternate([black, white], WIPE_OUT.slice(2));
  await expect(standing(black)).toContainText("You win");
  await expect(standing(white)).toContainText("Your opponent wins");
  await expect(white.getByRole("link", { name: "Review this game" })).toHaveAttribute("href", /c5&side=white$/);
  for (const page of [black, white]) {
    await expect(scores(page)).toHaveCount(0);
    const kept = await stored(page);
    expect(Object.keys(kept)).toEqual(["outflank.finished", "outflank.seats", "outflank.visitor"]);
    expect(JSON.parse(kept["outflank.seats"]).data).toEqual([]);
  }

  await button(black, "Rematch").click();
  await button(white, "Accept rematch").click();
  await touch(white, "f5");
  await expect(discs(black)).toHaveCount(5);
  await expectAccessible(black);
  await button(black, "Resign").click();
  await button(black, "Yes, resign").click();
  await expect(status(white)).toContainText("Your opponent resigned");

  const address = white.url();
  await white.goto(new URL("../about/", address).href);
  await white.goto(address);
  await expect(finished(white)).toHaveText([/Your opponent resigned.*You are Black/, /Lost 0–13 as White/]);
});

for (const width of [390, 1280]) {
  test(`at ${width} px, a double tap anywhere on Resign only asks`, async ({ host, pair }) => {
    const [black, white] = await pair((await host()).url);
    await black.setViewportSize({ width, height: 720 });
    await alternate([black, white], ["f5", "d6"]);
    await expect(discs(black)).toHaveCount(6);
    for (const across of [0.1, 0.5, 0.9]) {
      await doubleTap(button(black, "Resign"), { across });
      await expect(status(black)).toContainText("Do you want to resign?");
      await button(black, "Keep playing").click();
    }
    await touch(black, "c3");
    await expect(standing(white)).toContainText("Your turn");
    await button(black, "Resign").click();
    await doubleTap(button(black, "Yes, resign"), { between: () => button(black, "Rematch").waitFor() });
    await expect(status(black)).toContainText("You resigned");
  });
}

test("a live match is one press away from a resumed game, a link and the other game's page", async ({ host, page, visitor }) => {
  const { url } = await host();
  await begin(page, "Two players", `${url}play/`);
  await touch(page, "d3");
  await button(page, "Invite a friend").click();
  const friend = await visitor();
  await friend.goto(await page.getByLabel("Invitation link").inputValue());
  await alternate([page, friend], ["f5"]);

  await button(page, "Resume").click();
  await expect(status(page)).toContainText("Black plays d3");
  await touch(friend, "d6");
  await expect(page.getByText("Your online match goes on. Your turn.")).toBeInViewport();
  await expectAccessible(page);
  await button(page, "Return to your match").click();
  await alternate([page, friend], ["c3", "d3"]);

  const link = `${url}play/#link=${sample("links/reversi-1.txt").trim()}`;
  for (const [from, moves] of [[`${url}play/`, ["c4", "f4"]], [`${url}about/`, ["f6", "f3"]]]) {
    if (page.url() !== from) await page.goto(from);
    await page.goto(link);
    await expect(page.getByText("against a friend by link").first()).toBeVisible();
    await page.reload();
    await button(page, "Return to your match").click();
    await expect(page.locator(".play-matchup")).toContainText("against a person online");
    await alternate([page, friend], moves);
  }

  await page.goto(`${url}play/checkers/`);
  await page.getByRole("link", { name: "Return to your match" }).click();
  await touch(page, "e6");
  await expect(discs(friend)).toHaveCount(13);
});

test.describe(() => {
  test.use({ serviceWorkers: "allow" });

  test("a match that is reloaded offline rejoins by itself", async ({ host, page, context, visitor, errors }) => {
    errors.allow(/ERR_|WebSocket|503/);
    const { url } = await host();
    await page.goto(url);
    await button(page, "Keep the whole site offline").click();
    await expect(page.getByText("The whole site now works offline.")).toBeVisible();
    await begin(page, "Invite a friend", `${url}play/`);
    const friend = await visitor();
    await friend.goto(await page.getByLabel("Invitation link").inputValue());
    await touch(page, "f5");
    await expect(discs(friend)).toHaveCount(5);

    await context.setOffline(true);
    await page.reload();
    await expect(status(page)).toContainText("Reconnecting");
    await touch(friend, "d6");
    await context.setOffline(false);
    await touch(page, "c3");
    await expect(discs(friend)).toHaveCount(7);
  });
});

test("two tabs that both queue are one person, who is paired with somebody else", async ({ host, page, context, visitor }) => {
  const address = `${(await host()).url}play/`;
  await begin(page, "Find an opponent", address);
  await expect(status(page)).toContainText("Waiting for another person");
  const [tab, other] = [await context.newPage(), await visitor()];
  await begin(tab, "Find an opponent", address);
  await expect(status(page)).toContainText("You are now waiting in another tab");
  await expect(status(tab)).toContainText("Waiting for another person");
  await begin(other, "Find an opponent", address);
  await expect(status(tab)).toContainText("An opponent has joined");
  await button(page, "Return to your match").click();
  await alternate(await byColour([page, other]), ["f5", "d6"]);
  await expect(status(tab)).toContainText("Your match has moved to another tab");
});

test("a lone visitor gets the computer after ten seconds, and never a Checkers player", async ({ host, page, visitor }) => {
  const { url } = await host({ wait: null });
  const other = await visitor();
  await Promise.all([page.goto(`${url}play/`), other.goto(`${url}play/checkers/`)]);
  const before = Date.now();
  await Promise.all([page, other].map((each) => button(each, "Find an opponent").click()));
  for (const each of [page, other]) {
    await expect(status(each)).toContainText("No opponent joined", { timeout: 60_000 });
    await expect(each.getByText("against the computer (")).toBeVisible();
  }
  // A busy machine can only make this longer.
  expect(Date.now() - before).toBeGreaterThanOrEqual(10_000);
  await touch(page, "f5");
  await expect(discs(page)).toHaveCount(6);
  await button(page, "Undo").click();
  await expect(discs(page)).toHaveCount(4);
});

test("a seat is won back after a reload, a closed tab and a killed server", async ({ host, pair, errors }) => {
  errors.allow(/WebSocket/);
  const server = await host();
  const [black, white] = await pair(server.url);
  await alternate([black, white], ["f5", "d6"]);
  await black.reload();
  await touch(black, "c3");

  const reopened = await white.context().newPage();
  await white.close();
  await expect(status(black)).toContainText("Your opponent is not connected");
  await reopened.goto(`${server.url}play/`);
  await touch(reopened, "d3");
  await expect(discs(black)).toHaveCount(8);

  await server.stop();
  await expect(status(black)).toContainText("Reconnecting");
  await expect(legal(black)).toHaveCount(0);
  await host({ bind: new URL(server.url).host });
  await touch(black, "c4");
  await expect(discs(reopened)).toHaveCount(9);
});

test("an invitation seats one friend, and survives a reload", async ({ host, page, visitor }) => {
  await begin(page, "Invite a friend", `${(await host()).url}play/checkers/`);
  const link = await page.getByLabel("Invitation link").inputValue();
  await page.reload();
  await expect(page.getByLabel("Invitation link")).toHaveValue(link);
  const [friend, latecomer] = [await visitor(), await visitor()];
  await friend.goto(link);
  const [black, white] = await byColour([page, friend]);
  await touch(black, 11, 15);
  await expect(status(white)).toContainText("Black moves from 11 to 15");
  await latecomer.goto(link);
  await expect(status(latecomer)).toContainText("That invitation has been used");
});

test("an invitation's link gives its host and its guest their own seats, however often it is opened", async ({ host, page, context, visitor }) => {
  await begin(page, "Invite a friend", `${(await host()).url}play/`);
  const link = await page.getByLabel("Invitation link").inputValue();
  const [tab, friend] = [await context.newPage(), await visitor()];
  for (const own of [page, tab]) {
    await own.goto(link);
    await expect(status(own)).toContainText("That is your own invitation");
    await expect(own.getByLabel("Invitation link")).toHaveValue(link);
  }
  await friend.goto(link);
  await alternate([tab, friend], ["f5", "d6", "c3"]);
  await friend.goto(link);
  await alternate([friend, tab], ["d3", "c4"]);
  const again = await friend.context().newPage();
  await again.goto(link);
  await touch(again, "f4");
  await page.goto(link);
  await touch(page, "f6");
  await expect(discs(again)).toHaveCount(11);
});

test("an invitation stays open behind a game with the computer", async ({ host, page, visitor }) => {
  await begin(page, "Invite a friend", `${(await host()).url}play/`);
  const link = await page.getByLabel("Invitation link").inputValue();
  await button(page, "Play the computer").click();
  await expect(page.getByText("Your invitation is still open.")).toBeInViewport();
  await page.locator("[data-square=f5][data-legal]").press("Enter");
  await expect(discs(page)).toHaveCount(6);
  await (await visitor()).goto(link);
  await expect(status(page)).toContainText("An opponent has joined");
  await button(page, "Resume").click();
  await expect(discs(page)).toHaveCount(6);
});

test("a match waits for a host who is away for as long as the invitation would have", async ({ host, page, visitor }) => {
  const { url } = await host();
  await begin(page, "Invite a friend", `${url}play/`);
  const link = await page.getByLabel("Invitation link").inputValue();
  await page.goto(`${url}about/`);
  const friend = await visitor();
  await friend.goto(link);
  await expect(friend.getByRole("timer")).toHaveText(/^(2\d|30):\d\d$/);
  await page.goto(`${url}play/`);
  await alternate([page, friend], ["f5", "d6"]);
  await expect(discs(page)).toHaveCount(6);
});

test("cancelling the wait, even by a double tap, goes back to the game in progress", async ({ host, page }) => {
  await begin(page, "Two players", `${(await host()).url}play/`);
  await touch(page, "f5");
  await button(page, "Find an opponent").click();
  await expect(status(page)).toContainText("Waiting for another person");
  await doubleTap(button(page, "Cancel"), { between: () => button(page, "Undo").waitFor() });
  await expect(status(page)).toContainText("You have stopped waiting");
  await expect(discs(page)).toHaveCount(5);
});

test("the clock ends a match that nobody plays", async ({ host, pair }) => {
  const [black] = await pair((await host({ flags: ["--move-seconds", "1"] })).url);
  await expect(status(black)).toContainText("called off");
  await expect(legal(black)).toHaveCount(0);
});

test("with no server, or one that is down, the page says so and offers the computer", async ({ page, host, errors }) => {
  await begin(page, "Find an opponent");
  await expect(status(page)).toContainText("This site has no match server");
  await expect(status(page)).not.toContainText("joined");

  errors.allow(/ERR_CONNECTION_REFUSED/);
  const server = await host();
  await page.goto(`${server.url}play/`, { waitUntil: "networkidle" });
  await button(page, "Find an opponent").waitFor();
  await server.stop();
  await button(page, "Find an opponent").click();
  await expect(status(page)).toContainText("The match server cannot be reached");
  await button(page, "Play the computer").click();
  await expect(legal(page)).toHaveCount(4);
});

test("a lesson's queue loads nothing until pressed, then plays in place", async ({ page, host }) => {
  const { url } = await host({ wait: 1 });
  const scripts = [];
  page.on("request", (request) => scripts.push(...(request.url().match(/(?<=js\/)(play|online)\/\w+|\.wasm$/g) ?? [])));
  await page.goto(`${url}a/`, { waitUntil: "networkidle" });
  await expect(page.getByText("within 1 second,")).toBeVisible();
  expect(scripts).toEqual(["play/queue"]);

  await button(page, "Find an opponent").click();
  await expect(status(page)).toContainText("No opponent joined");
  await touch(page, "f5");
  await expect(discs(page)).toHaveCount(6);
  await page.reload();
  await expect(discs(page)).toHaveCount(6);
  await expectAccessible(page);
});

test("the privacy page states the server's own times", async ({ page }) => {
  const limits = fs.readFileSync(new URL("../../crates/server/src/limits.rs", import.meta.url), "utf8");
  await page.goto("privacy/");
  await expect(page.locator("#server")).toContainText(`deleted ${limits.match(/KEEP_FINISHED.* = (\d+) \* 60 \* MINUTE/)[1]} hours after`);
  await expect(page.locator("#server")).toContainText(`at most ${limits.match(/INVITATION_LIFE.* = (\d+) \* MINUTE/)[1]} minutes`);
});
