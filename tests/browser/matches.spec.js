// Online play, from the page to a real match server.

import fs from "node:fs";
import path from "node:path";
import { expect, expectAccessible, test as base } from "./support/index.js";
import { begin, button, discs, legal, scores, standing, status, stored, touch, WIPE_OUT } from "./support/playing.js";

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
    expect(await stored(page)).toEqual({ "outflank.seats": '{"version":1,"data":[]}' });
  }

  await button(black, "Rematch").click();
  await button(white, "Accept rematch").click();
  await touch(white, "f5");
  await expect(discs(black)).toHaveCount(5);
  await expectAccessible(black);
  await button(black, "Resign").click();
  await button(black, "Yes, resign").click();
  await expect(status(white)).toContainText("Your opponent resigned");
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

test("cancelling the wait goes back to the game in progress", async ({ host, page }) => {
  await begin(page, "Two players", `${(await host()).url}play/`);
  await touch(page, "f5");
  await button(page, "Find an opponent").click();
  await expect(status(page)).toContainText("Waiting for another person");
  await button(page, "Cancel").click();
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
