// The main journeys in real Firefox and WebKit. Every other spec runs in Chromium alone.

import path from "node:path";
import { test } from "./support/index.js";
import { button, touch } from "./support/playing.js";
import { findProgram } from "./support/programs.js";
import { BROWSERS, withBrowser } from "./support/webdriver.js";

const DISCS = "[data-square]:not([data-disc=empty])";
const legal = (square) => `[data-square=${square}][data-legal]`;

for (const [name, kind] of Object.entries(BROWSERS)) {
  test.describe(name, () => {
    const missing = kind.programs.filter((program) => !findProgram([program]));
    test.skip(missing.length > 0 && !process.env.CI, `needs ${missing.join(" and ")}`);
    const journey = test.extend({
      // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from it.
      tab: ({}, use) => withBrowser(kind, use),
    });

    journey("a lesson's exercise is answered wrongly, then rightly", async ({ tab, site }) => {
      const board = "[data-story=first-move][ready]";
      await tab.goto(`${site.url}basics/why-a-corner-stays-put/`);
      await tab.press("Next", board);
      await tab.click(`${board} ${legal("f5")}`);
      await tab.expectText(`${board} [role=status]`).toContain("Black plays f5 and flips 1 disc.");
      await tab.press("Next", board);
      await tab.click(`${board} ${legal("d6")}`);
      await tab.expectText(`${board} [role=status]`).toContain("Not quite.");
      await tab.press("Try again", board);
      await tab.click(`${board} ${legal("f6")}`);
      await tab.expectText(`${board} [role=status]`).toContain("Right!");
    });

    journey("the computer replies, and the game outlasts a reload", async ({ tab, site }) => {
      await tab.goto(`${site.url}play/`);
      await tab.press("Play the computer");
      await tab.click(legal("f5"));
      await tab.expectCount(`.play ${DISCS}`).toBe(6);
      await tab.reload();
      await tab.expectCount(`.play ${DISCS}`).toBe(6);
      await tab.press("Undo");
      await tab.expectCount(`.play ${DISCS}`).toBe(4);
    });

    journey("a match is played against a visitor in Chromium", async ({ tab, page, site, start, folderWith }) => {
      const database = path.join(folderWith(), "matches.db");
      const { url } = await start("host", site.folder, "--bind", "127.0.0.1:0", "--database", database);
      await tab.goto(`${url}play/`);
      await page.goto(`${url}play/`);
      await Promise.all([tab.press("Find an opponent"), button(page, "Find an opponent").click()]);
      const label = await page.getByText("against a person online").innerText();
      const hands = [(square) => touch(page, square), (square) => tab.click(legal(square))];
      const [black, white] = label.includes("Black") ? hands : hands.toReversed();
      await black("f5");
      await white("d6");
      await black("c3");
      await tab.expectCount(`.play ${DISCS}`).toBe(7);
    });

    journey("the explorer follows a link, and the review finds a mistake", async ({ tab, site }) => {
      await tab.goto(`${site.url}explore/#moves=f5d6c3`);
      await tab.expectCount(DISCS).toBe(7);
      await tab.press("Back");
      await tab.click(legal("c5"));
      await tab.expectText("outflank-board [role=status]").toContain("Black plays c5");

      await tab.goto(`${site.url}review/#moves=e6f4e3f6g5d6e7f5c5&side=white`);
      await tab.click("[data-review=done] .review-moments button");
      await tab.expectText("outflank-board [role=status]").toContain("A mistake.");
    });

    journey("the editor proves a move, and keeps the draft", async ({ tab, site }) => {
      await tab.goto(`${site.url}editor/`);
      await tab.click(`[data-part=board] ${legal("f5")}`);
      await tab.expectText("[data-part=verdict]").toBe("Everything is proved");
      await tab.reload();
      await tab.expectCount(`[data-part=board] ${DISCS}`).toBe(5);
    });
  });
}
