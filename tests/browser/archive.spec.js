// A player's own archive, and the explorer's table of next moves.

import { expect, expectAccessible, test } from "./support/index.js";
import { sample } from "./support/playing.js";
import { control, expectNoSidewaysScroll, square, status } from "./support/study.js";

const file = (name, content) => ({ name, mimeType: "application/octet-stream", buffer: Buffer.from(content) });
const game = (black, white, date, result, moves) => `[Black "${black}"]\n[White "${white}"]\n[Date "${date}"]\n[Result "${result}"]\n\n${moves}\n\n`;
const CLUB = file(
  "club.pgn",
  game("Ana", "Bo", 2019, "40-24", "f5 d6 c3 d3 c4") + game("Bo", "Ana", 2020, "32-32", "d3 c5 e6") + game("Cy", "<b>Di", 2021, "10-54", "f5 f6 e6"),
);
const MORE = file("more.txt", "f5d6c5\nf5f4\n");

const report = (page) => page.locator(".open-report");
const counted = (page) => page.locator(".study-next a");
const row = (page, move) => page.locator(`.study-next [data-move=${move}]`);
const games = (page, move) => row(page, move).getByRole("cell").nth(1);
const databases = (page) => page.evaluate(async () => (await indexedDB.databases()).map(({ name }) => name));

/** Returns once the files have been read and saved. */
async function add(page, ...files) {
  await expect(page.locator("outflank-board")).toHaveAttribute("ready");
  await page.getByLabel("Choose files").setInputFiles(files);
  await expect(page.getByLabel("Choose files")).toHaveValue("");
}

/** Writes records as the site does, given as `{ key: [name, text] }`. */
async function plant(page, records) {
  await page.goto("about/");
  await page.evaluate(async (records) => {
    const request = indexedDB.open(`outflank.archive@${new URL("..", location.href).pathname}`);
    request.onupgradeneeded = () => {
      const files = request.result.createObjectStore("files");
      for (const [key, [name, text]] of Object.entries(records)) files.put({ name, bytes: new TextEncoder().encode(text) }, key.padStart(16, "0"));
    };
    await new Promise((resolve) => (request.onsuccess = resolve));
    request.result.close();
  }, records);
}

test("a named line has the book's values, and without an archive nothing is stored or read", async ({ page }) => {
  const loaded = [];
  page.context().on("request", (request) => loaded.push(request.url()));
  await page.goto("explore/#moves=c4e3f6e6");
  await expect(row(page, "f5")).toContainText(/Tiger.*\d\.\d/);
  await row(page, "f5").getByRole("button").press("Enter");
  await expect(page.getByText("Opening: Tiger")).toBeVisible();
  await expect(page.locator(".study-next-rows")).toBeFocused();
  expect([loaded.filter((url) => url.includes("library_bg")), await databases(page)]).toEqual([[], []]);
});

test("on a phone, the first of the next moves share the screen with the board, and stay in their place", async ({ page }) => {
  await page.setViewportSize({ width: 390, height: 720 });
  await page.goto("explore/#moves=f5d6c3");
  const table = page.locator(".study-next-rows");
  for (const part of [square(page, "a1"), control(page, "Undo"), row(page, "d3"), row(page, "f4")]) await expect(part).toBeInViewport({ ratio: 1 });
  const place = await table.boundingBox();
  await control(page, "Back").click();
  await expect(control(page, "Delete from here")).toBeVisible();
  expect(await table.boundingBox()).toEqual(place);
});

test("an archive is counted in any symmetry, filtered, and still there after a reload", async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 720 });
  await page.goto("explore/#moves=e6");
  await add(page, CLUB);
  await expect(games(page, "f4")).toHaveText("2");
  await expect(row(page, "f4").getByRole("img")).toHaveAccessibleName("Won by Black: 1. Drawn: 1. Won by White: 0.");

  await page.reload();
  await expect(games(page, "f4")).toHaveText("2");
  await add(page, CLUB, MORE);
  await expect(report(page)).toContainText("club.pgn is in your archive already");
  await expect(games(page, "f4")).toHaveText("3");

  await page.getByLabel("Player", { exact: true }).pressSequentially("ana");
  await expect(counted(page)).toContainText("2 games that pass your filters");
  await page.locator("[name=first]").selectOption("2020");
  await expect(games(page, "f4")).toHaveText("1");
  await page.getByText("2 files in your archive").click();
  await expectAccessible(page);
  await expectNoSidewaysScroll(page);
  await control(page, "Clear the filters").click();
  await expect(page.getByLabel("Player", { exact: true })).toHaveValue("");

  await row(page, "f6").getByRole("button").click();
  await page.getByRole("button", { name: /^Cy – <b>Di/ }).click();
  await expect(page).toHaveURL(/#moves=e6f6f5&at=2&black=Cy/);
  await page.goto("review/");
  await expect(page.locator(".open-tally")).toHaveText("5 games.");
});

test("the filters outlast a reload, also after a game was opened and left by Back", async ({ page }) => {
  await page.goto("explore/");
  await add(page, CLUB);
  const [player, year, search] = [page.getByLabel("Player", { exact: true }), page.locator("[name=first]"), page.getByRole("searchbox")];
  await player.fill("ana");
  await page.getByRole("button", { name: /^Bo – Ana/ }).click();
  await expect(page).toHaveURL(/black=Bo/);
  await year.selectOption("2020");
  await search.fill("32-32");
  await page.goBack();
  await expect(page.locator(".study-heading")).toBeHidden();
  for (let reloads = 0; reloads < 2; reloads++) {
    await page.reload();
    await expect(counted(page)).toContainText(/1 game that passes your filters/);
    for (const [field, value] of [[player, "ana"], [year, "2020"], [search, "32-32"]]) await expect(field).toHaveValue(value);
  }
  await control(page, "Clear the filters").click();
  await expect(player).toHaveValue("");
  await page.reload();
  await expect(counted(page)).toContainText("3 games");
});

test("a file of several megabytes comes back too", async ({ page }) => {
  await page.goto("explore/");
  await add(page, file("long.pgn", [..."abcde"].map((letter) => game("Ana", letter, 2020, "*", `f5 d6 {${letter.repeat(1 << 20)}}`)).join("")));
  await page.reload();
  await expect(counted(page)).toContainText("5 games");
});

test("a game's moves are guessed one by one, on one screen and across a reload", async ({ page }) => {
  await page.setViewportSize({ width: 390, height: 720 });
  await page.goto("explore/");
  await add(page, CLUB);
  await page.getByLabel("Player", { exact: true }).fill("Ana");
  await expect(counted(page)).toContainText("2 games");
  await control(page, "Guess the moves of Ana – Bo").click();
  await square(page, "f5").click();
  await expect(status(page)).toContainText(/Right!.*Ana played f5.*White plays d6.*What did Ana play/);
  await page.reload();
  await square(page, "c5").click();
  await expect(status(page)).toContainText(/You chose c5, but Ana played c3.*The computer/);
  for (const part of [square(page, "a1"), status(page), control(page, "Show the move")]) await expect(part).toBeInViewport({ ratio: 1 });
  await expectAccessible(page);
  await control(page, "Show the move").click();
  await expect(status(page)).toContainText("You found 1 of 3.");
});

test("two tabs share it, removing asks first, and erasing leaves nothing", async ({ page, context }) => {
  const other = await context.newPage();
  await Promise.all([page.goto("explore/"), other.goto("explore/")]);
  await Promise.all([add(page, CLUB), add(other, MORE)]);
  for (const tab of [page, other]) await expect(counted(tab)).toContainText("5 games");

  await page.getByText("2 files in your archive").click();
  await control(page, "Remove club.pgn").dblclick();
  await expect(control(page, "Keep it")).toBeFocused();
  await control(page, "Yes, remove it").click();
  await expect(counted(other)).toContainText("2 games");

  await page.goto("privacy/");
  await expect(page.getByRole("main")).toContainText("outflank.archive");
  expect(await databases(page)).toEqual(["outflank.archive@/club/reversi/"]);
  await control(page, "Erase everything").click();
  await control(page, "Yes, erase it").click();
  await expect(page.getByRole("status")).toContainText("erased");
  await expect(other.locator(".open-many")).toBeHidden();
  expect(await databases(page)).toEqual([]);
});

test("a damaged or oversize file is refused in view, and the archive stays whole", async ({ page }) => {
  await page.goto("explore/");
  await add(page, CLUB);
  await add(page, file("cut.wtb", [20, 20, 1, 1, 9, 0]), file("noise.bin", [7, 0, 200, 0, 0, 3]), file("huge.pgn", Buffer.alloc((20 << 20) + 1)));
  for (const words of ["cut.wtb: this WTHOR file is cut off", "noise.bin:", "huge.pgn: it is larger than 20 MB"]) {
    await expect(report(page).getByText(words)).toBeInViewport();
  }
  await page.reload();
  await expect(counted(page)).toContainText("3 games");
});

test("the first stored format is read, beside a damaged copy and a newer one that are left alone", async ({ page }) => {
  const good = sample("archive/games-1.json");
  await plant(page, { 1: ["old.wtb", good], 2: ["WTHOR.JOU", sample("archive/names-1.json")], 3: ["torn.wtb", good.slice(0, 99)], 4: ["next.wtb", '{"version":2}'] });
  await page.goto("explore/#moves=f5");
  await add(page, MORE);
  await page.reload();
  await expect(games(page, "d6")).toHaveText("3");
  await expect(page.getByRole("button", { name: /^Ana – Bo/ })).toBeVisible();
  await expect(page.getByText("Part of your archive cannot be read.")).toBeVisible();
  await expect(report(page)).toContainText(/torn.wtb is damaged.*next.wtb was stored by a newer version/);
});

for (const [trouble, words, sabotage] of [
  ["full", "storage is full", 'IDBObjectStore.prototype.put = () => { throw new DOMException("", "QuotaExceededError"); };'],
  ["refused", "refused to store club.pgn", 'IDBFactory.prototype.open = () => { throw new DOMException("", "SecurityError"); };'],
]) {
  test(`${trouble} storage is reported, and the games are used meanwhile`, async ({ page, context }) => {
    await page.addInitScript(sabotage);
    await context.route(/library-worker/, async (route) => {
      const response = await route.fetch();
      await route.fulfill({ response, body: sabotage + (await response.text()) });
    });
    await page.goto("explore/");
    await add(page, CLUB);
    await expect(report(page)).toContainText(words);
    await expect(counted(page)).toContainText("3 games");
  });
}

test("a library that cannot load says so, and the next file tries again", async ({ page, context, errors }) => {
  errors.allow(/ERR_FAILED/);
  await context.route(/library_bg/, (route) => route.abort());
  await page.goto("explore/");
  await add(page, CLUB);
  await expect(report(page)).toContainText("could not be loaded");
  await context.unrouteAll();
  await add(page, CLUB);
  await expect(counted(page)).toContainText("3 games");
});
