// Rated puzzles, the daily puzzle, the drills, the page of progress, and the home page's suggestions.

import { execFileSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import { serveFolder } from "./support/file-server.js";
import { test as base, expect, expectAccessible, outflank, writeFiles } from "./support/index.js";
import { temporaryFolder } from "./support/outflank.js";
import { playOut } from "./support/play-out.js";
import { button, doubleTap, sample, store, stored, WIPE_OUT } from "./support/playing.js";

const PACK = sample("packs/version-1.puzzles");
const EXERCISE = "title: Turn it back\nfrom: f5\nsteps: [{ask: Flip e5., play: f6}]";
const lesson = (title, id) => `# ${title}\n\n\`\`\`scenario\n${id}\n\`\`\``;
const COURSE = {
  "content/index.md": "# Club\n\nWelcome.",
  "content/01-basics/01-one.md": lesson("One", "one"),
  "content/02-endgame/01-parity.md": lesson("Parity", "two"),
  "content/scenarios/one.yaml": EXERCISE,
  "content/scenarios/two.yaml": EXERCISE,
  "content/scenarios/own.yaml": `${EXERCISE}\ntags: [puzzle, edges, hard]`,
  "content/puzzles/sample.puzzles": PACK,
};
/** From the middle game, so one move settles it. */
const [QUICK, RIGHT, WRONG] = ["tp5tufpc", "d1", "h6"];

/* eslint no-empty-pattern: off -- Playwright reads a fixture's needs from that pattern. */
const test = base.extend({
  site: [
    async ({}, use) => {
      const folder = temporaryFolder();
      writeFiles(folder, COURSE);
      outflank("build", folder);
      const server = await serveFolder(path.join(folder, "site"));
      await use(server);
      server.stop();
      fs.rmSync(folder, { recursive: true, force: true });
    },
    { scope: "worker" },
  ],
});
test.use({ reducedMotion: "reduce", viewport: { width: 390, height: 720 } });

const board = (page) => page.locator("outflank-board[ready]:not([inert])");
const touch = (page, square) => board(page).locator(`[data-square="${square}"]`).dispatchEvent("click");
const press = (page, name) => button(page, name).dispatchEvent("click");
const head = (page) => page.locator("[data-part=head]");
const rating = async (page) => Number(await page.locator("[data-rating]").getAttribute("data-rating"));
const showing = (page) => board(page).getAttribute("data-story");
const attempts = async (page) => JSON.parse((await stored(page))["outflank.puzzles"]).data.attempts;

async function solve(page) {
  const id = (await showing(page)).replace("puzzle:", "");
  const [, , values] = PACK.split("\n").find((line) => line.startsWith(id)).split("; ");
  await touch(page, values.slice(0, 2));
  await playOut(board(page));
  await expect(page.getByRole("status")).toContainText("Right!");
}

async function expectOneScreen(page, ...others) {
  for (const part of [page.getByRole("status"), page.locator(".board-surface"), ...others]) await expect(part).toBeInViewport({ ratio: 1 });
}

test("a rated run: each success raises the rating and leads on, all on one screen", async ({ page }) => {
  await page.goto("puzzles/");
  const seen = new Set();
  for (let puzzle = 0; puzzle < 3; puzzle++) {
    seen.add(await showing(page));
    const before = await rating(page);
    await expectOneScreen(page, head(page));
    await solve(page);
    expect(await rating(page)).toBeGreaterThan(before);
    await expect(head(page)).toContainText(`+${(await rating(page)) - before}`);
    await expectOneScreen(page, head(page), button(page, "Continue"));
    if (puzzle === 0) await expectAccessible(page);
    // The next puzzle may come before the second tap, with its Hint under the finger.
    const between = () => puzzle === 1 && expect(button(page, "Hint")).toBeVisible();
    await doubleTap(button(page, "Continue"), { across: 0.1, between });
    await expect(board(page)).toBeFocused();
  }
  expect(seen.size).toBe(3);
  expect((await attempts(page)).map(({ outcome }) => outcome)).toEqual(["solved", "solved", "solved"]);
  await expect(page.getByText("1 day in a row")).toBeVisible();
  const [next, reached] = [await showing(page), await rating(page)];
  await page.reload();
  expect([await showing(page), await rating(page)]).toEqual([next, reached]);
});

test("a puzzle is rated once, whatever is tried after a miss, and it comes back", async ({ page, context }) => {
  const tab = await context.newPage();
  for (const each of [page, tab]) await each.goto(`puzzles/#puzzle=${QUICK}`);
  await showing(tab);
  await touch(page, WRONG);
  await expect(page.getByRole("status")).toContainText(/Not quite.*h6.*discs/);
  const lowered = await rating(page);
  expect(lowered).toBeLessThan(1000);
  await press(page, "Try again");
  await solve(page);
  await expect(tab.getByText("not rated again")).toBeVisible();
  await solve(tab);
  await page.getByRole("link", { name: "Daily puzzle" }).click();
  await expect(head(page)).toContainText("Daily puzzle");
  await page.goBack();
  await page.reload();
  await touch(page, RIGHT);
  expect([await rating(page), await rating(tab), (await attempts(page)).length]).toEqual([lowered, lowered, 1]);

  await tab.close();
  await page.clock.setFixedTime(Date.now() + 11 * 60_000);
  await page.goto("");
  await page.getByRole("link", { name: "1 exercise is due" }).click();
  expect(await showing(page)).toBe(`puzzle:${QUICK}`);
  await solve(page);
  await press(page, "Continue");
  await expect(page.getByText("That is all your practice")).toBeVisible();
  expect(await rating(page)).toBe(lowered);
});

test("a hint, or a move taken back, leaves the rating alone even after a reload", async ({ page }) => {
  await page.goto(`puzzles/#puzzle=${QUICK}`);
  await press(page, "Hint");
  await expect(head(page)).toContainText("Rating 1000 unchanged");
  await page.reload();
  await solve(page);
  await page.goto("puzzles/#puzzle=celplovj");
  await page.locator('[data-story="puzzle:celplovj"] [data-square="h3"]').click();
  await press(page, "Undo");
  await solve(page);
  expect([await rating(page), ...(await attempts(page)).map(({ outcome }) => outcome)]).toEqual([1000, "helped", "helped"]);
});

test("an ending that is let slip says so at once, and can be taken back and won", async ({ page }) => {
  await page.goto("puzzles/#puzzle=n4wkrcly");
  await touch(page, "b2");
  await board(page).locator('[data-square="g1"][data-legal]').click();
  await expect(page.getByRole("status")).toContainText(/Not quite.*After g1, perfect play leaves you 22–42. That is 20 discs/);
  const lowered = await rating(page);
  await press(page, "Undo");
  await playOut(board(page));
  await expect(page.getByRole("status")).toContainText("Right!");
  expect([await rating(page), ...(await attempts(page)).map(({ outcome }) => outcome)]).toEqual([lowered, "missed"]);
  expect(lowered).toBeLessThan(1000);
});

test("the daily puzzle is the same on one local date anywhere, and changes at midnight", async ({ site, visitor }) => {
  const [tokyo, lima] = [await visitor({ timezoneId: "Asia/Tokyo" }), await visitor({ timezoneId: "America/Lima" })];
  await tokyo.clock.setFixedTime("2027-03-01T23:59:00+09:00");
  await lima.clock.setFixedTime("2027-03-01T00:01:00-05:00");
  for (const page of [tokyo, lima]) await page.goto(`${site.url}puzzles/#daily`);
  const first = await showing(tokyo);
  expect(await showing(lima)).toBe(first);
  await solve(tokyo);
  await expect(tokyo.getByRole("link", { name: "Daily puzzle ✓" })).toBeVisible();

  await tokyo.clock.setFixedTime("2027-03-02T00:01:00+09:00");
  await tokyo.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));
  await expect(head(tokyo)).toContainText("An earlier daily puzzle");
  await press(tokyo, "Continue");
  await expect(board(tokyo)).not.toHaveAttribute("data-story", first);
  await solve(tokyo);
  await expect(tokyo.getByText("2 days in a row")).toBeVisible();
});

test("a theme, a book and the first release's links each lead to their puzzles", async ({ page, context, site }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await page.goto("puzzles/");
  await page.locator('a[href="#theme=quiet-move"]').click();
  await expect(board(page)).toHaveAttribute("data-story", "puzzle:zuvyhijg");
  await expectOneScreen(page, head(page));
  await page.getByRole("link", { name: "Copy a link" }).click();
  await expect(page.getByText("Link copied")).toBeVisible();
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(`${site.url}puzzles/#puzzle=zuvyhijg`);
  await page.getByRole("link", { name: "Sample" }).click();
  await expect(head(page)).toContainText("1 of 8 · Sample");
  await page.goto("puzzles/?theme=edges&difficulty=hard");
  await expect(board(page)).toHaveAttribute("data-story", "own");
  await expect(page.getByLabel("Theme")).toHaveValue("edges");
});

test("a part that cannot be fetched is said to be so, and can be tried again", async ({ page, errors }) => {
  errors.allow(/ERR_FAILED/);
  await page.route("**/parts/*", (route) => route.abort(), { times: 1 });
  await page.goto("puzzles/");
  await expect(page.getByText("could not be loaded")).toBeVisible();
  await press(page, "Try again");
  await expect(board(page)).toBeFocused();
});

test.describe("offline", () => {
  test.use({ serviceWorkers: "allow" });

  test("after the home page alone, puzzles, drills and progress work", async ({ page, site, errors }) => {
    errors.allow(/ERR_/);
    const server = await serveFolder(site.folder);
    await page.goto(server.url);
    const isKept = (route) => page.evaluate(async (address) => Boolean(await caches.match(address)), server.url + route);
    const search = fs.readdirSync(path.join(site.folder, "assets/wasm")).find((name) => name.startsWith("search_bg"));
    const lastKept = ["endgame/parity/", "basics/one/", "search.json", `assets/wasm/${search}`];
    await expect.poll(() => Promise.all(lastKept.map(isKept))).toEqual([true, true, true, true]);
    server.stop();
    await page.goto(`${server.url}puzzles/#puzzle=${QUICK}`);
    await solve(page);
    // An ending needs the search worker too.
    await page.goto(`${server.url}puzzles/#puzzle=celplovj`);
    await expect(board(page)).toHaveAttribute("data-story", "puzzle:celplovj");
    await solve(page);
    await page.goto(`${server.url}drills/`);
    await expect(page.getByRole("status")).toContainText("final score");
    await page.goto(`${server.url}progress/`);
    await expect(page.getByText("2 of 2", { exact: true })).toBeVisible();
  });
});

test("counting an ending grows with right answers, by keyboard alone", async ({ page }) => {
  await page.goto("drills/");
  await page.getByRole("textbox").fill("30-30");
  await page.keyboard.press("Enter");
  await expect(page.getByRole("status")).toContainText("add up to 64");
  await page.getByRole("textbox").clear();
  for (let question = 0; question < 2; question++) {
    await expect(page.locator("[data-disc=empty]")).toHaveCount(2);
    const position = await board(page).evaluate((element) => {
      const letters = { black: "X", white: "O", empty: "-" };
      return `${[...element.querySelectorAll("[data-square]")].map(({ dataset }) => letters[dataset.disc]).join("")} ${letters[element.querySelector("[data-turn]").dataset.turn]};`;
    });
    const file = test.info().outputPath("ending.obf");
    fs.writeFileSync(file, position);
    const { score } = JSON.parse(outflank("solve", file, "--json"));
    await expectOneScreen(page, button(page, "Check"));
    await page.keyboard.type(String(32 + (position.endsWith("X;") ? score : -score) / 2));
    await page.keyboard.press("Enter");
    await expect(page.getByRole("status")).toContainText("Right!");
    await page.keyboard.press("Enter");
  }
  await expectAccessible(page);
  await page.reload();
  await expect(page.locator("[data-disc=empty]")).toHaveCount(3);
});

test("picturing a move takes just the discs that turn", async ({ page, visitor, site }) => {
  // Two readers get the same question. One gives up, which shows the other the board after the move.
  const other = await visitor();
  const discs = (each) => board(each).locator("[data-square]").evaluateAll((squares) => squares.map(({ dataset }) => [dataset.square, dataset.disc]));
  for (const each of [page, other]) {
    await each.addInitScript(() => (Math.random = () => 0.25));
    await each.goto(`${site.url}drills/#drill=picture`);
    await board(each).waitFor();
  }
  await press(other, "Show me");
  const [before, after] = [await discs(page), await discs(other)];
  const turned = before.filter(([, disc], index) => disc !== "empty" && disc !== after[index][1]);
  expect(turned.length).toBeGreaterThan(1);
  for (const [square] of turned) await touch(page, square);
  await expectOneScreen(page, button(page, "Check"));
  await press(page, "Check");
  await expect(page.getByRole("status")).toContainText("Right!");
});

test("naming squares takes the coordinates away, and a miss brings them back", async ({ page }) => {
  await page.goto("drills/#drill=square");
  const marked = () => page.locator('[data-square][aria-label$="marked"]').getAttribute("data-square");
  const coordinates = page.locator(".coordinates").first();
  for (let question = 0; question < 2; question++) {
    await expect(coordinates).toBeVisible();
    await press(page, await marked());
    await expect(page.getByRole("status")).toContainText("Right!");
    await press(page, "Continue");
  }
  await expect(coordinates).toBeHidden();
  await page.locator(`[data-action^="name:"]:not([data-action="name:${await marked()}"])`).first().click();
  await expect(page.getByRole("status")).toContainText(`Not quite. It is ${await marked()}`, { useInnerText: true });
  await press(page, "Continue");
  await expect(coordinates).toBeVisible();
});

test("progress begins with advice, and fills as another tab solves and reviews", async ({ page, context }) => {
  await page.goto("progress/");
  await expect(page.getByRole("link", { name: "Solve a puzzle" })).toBeVisible();
  const tab = await context.newPage();
  await tab.goto(`puzzles/#puzzle=${QUICK}`);
  await solve(tab);
  await expect(page.getByRole("img", { name: `from 1000 to ${await rating(tab)}` })).toBeVisible();
  await tab.goto(`review/#moves=${WIPE_OUT.join("")}&side=white`);
  await expect(page.getByRole("link", { name: "As White, today" })).toBeVisible();
  await expect(page.locator("li", { hasText: "Opening" })).toContainText("discs a game");
});

test("the new data survives export, erase and import, and its weaknesses lead to a lesson and puzzles", async ({ page }) => {
  const missed = [..."abcde"].map((id, at) => ({ id, rating: 800, themes: ["parity"], outcome: "missed", at }));
  const samples = Object.fromEntries(["reviews", "drills", "placement"].map((name) => [name, sample(`storage/${name}-1.json`)]));
  await store(page, { ...samples, puzzles: JSON.stringify({ version: 1, data: { attempts: missed, days: [], dailies: [] } }) });
  const shown = async () => {
    await page.goto("progress/");
    return page.locator("[data-part=progress]:not(:empty)").innerText();
  };
  const before = await shown();
  expect(before).toMatch(/To work on.*0 of 5 solved.*Mistakes that recur.*Best level: 4 of 7/s);
  await expectAccessible(page);
  await page.goto("privacy/");
  const [download] = await Promise.all([page.waitForEvent("download"), press(page, "Export")]);
  await button(page, "Erase everything").click();
  await button(page, "Yes, erase it").click();
  await expect.poll(() => stored(page)).toEqual({});
  // Importing it twice must count nothing twice.
  for (let time = 0; time < 2; time++) {
    await page.reload();
    await page.locator("#import-file").setInputFiles(await download.path());
    await expect(page.getByRole("status")).toContainText("has been added");
  }
  expect(await shown()).toBe(before);
  await expect(page.getByRole("link", { name: "Lesson: Parity" })).toHaveAttribute("href", /endgame\/parity\/$/);
  await page.getByRole("link", { name: "Fresh puzzles: Parity" }).click();
  await expect(board(page)).toHaveAttribute("data-story", /hvifp3nk|celplovj|n4wkrcly/);
});

test("the first release's data opens whole, and says what to do today", async ({ page }) => {
  const released = {
    progress: JSON.stringify({ version: 1, data: { lessons: { "basics/one/": { finished: ["one"], boards: 1, at: 1 } }, solved: ["own"] } }),
    practice: JSON.stringify({ version: 1, data: [{ story: "two", exercise: 0, streak: 1, at: 1 }] }),
    mistakes: sample("storage/mistakes-1.json"),
    scores: sample("storage/scores-1.json"),
  };
  await store(page, released);
  await page.goto("");
  const today = page.locator(".today").getByRole("link");
  await expect(today).toHaveText(["2 exercises are due", "Continue: Parity", "Solve the daily puzzle", "Play level 3, Casual", "See your progress"]);
  await expect(today.last()).toBeInViewport();
  await expect(page.locator(".today + .course-map")).toBeVisible();
  await expectAccessible(page);
  await today.first().click();
  await expect(board(page)).toHaveAttribute("data-story", "two");
  await expect(page.locator('[data-puzzle="own"]')).toHaveAttribute("data-solved");
  await page.goto("progress/");
  await expect(page.getByText("1 of 2")).toBeVisible();
  expect(await stored(page)).toEqual(Object.fromEntries(Object.entries(released).map(([name, text]) => [`outflank.${name}`, text])));
});

test("the placement test survives a reload, and the home page continues from its suggestion", async ({ page }) => {
  await page.goto("");
  await expect(page.locator(".today")).toBeHidden();
  await page.getByRole("link", { name: "Find where to begin" }).click();
  await touch(page, "f6");
  await page.reload();
  await expect(head(page)).toContainText("Chapter 2 of 2");
  await touch(page, "d6");
  await press(page, "Go on");
  await expect(page.getByRole("link", { name: "Begin with “Parity”" })).toBeFocused();
  await expect.poll(async () => Object.keys(await stored(page))).toEqual(["outflank.placement"]);
  await page.getByRole("link", { name: "Where to begin" }).click();
  await expect(head(page)).toContainText("Chapter 1 of 2");
  await page.goto("");
  await expect(page.getByRole("link", { name: "Continue: Parity" })).toBeVisible();
});

test("a course's copy of the first release's puzzles page still works", async ({ page, publish }) => {
  const archive = new URL("../released/sources.tar.gz", import.meta.url);
  const template = execFileSync("tar", ["-xzOf", "-", "templates/pages/puzzles.html"], { input: fs.readFileSync(archive), encoding: "utf8" });
  const { url } = await publish({ ...COURSE, "content/scenarios/easy.yaml": `${EXERCISE}\ntags: [puzzle, easy]`, "templates/pages/puzzles.html": template });
  await page.goto(`${url}puzzles/`);
  await page.locator('[data-story="easy"][data-opening] [data-square="d6"]').click();
  await button(page, "Another puzzle").click();
  await page.locator('[data-story="own"] [data-square="f6"]').click();
  await expect(page.locator('[data-puzzle="own"]')).toHaveAttribute("data-solved");
  await button(page, "Practise early").click();
  await expect(board(page)).toHaveAttribute("data-story", "easy");
});
