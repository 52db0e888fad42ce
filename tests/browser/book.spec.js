// A pack's book, on the site and on paper.

import { expect, expectAccessible, test } from "./support/index.js";
import { sample } from "./support/playing.js";

const COURSE = { "content/puzzles/club.puzzles": sample("packs/version-1.puzzles") };

test("a book fits a phone, and a diagram opens its puzzle", async ({ page, publish }) => {
  const { url } = await publish(COURSE);
  await page.setViewportSize({ width: 390, height: 720 });
  await page.goto(`${url}puzzles/club/`);
  await expectAccessible(page);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(390);

  await page.locator("#puzzle-5 a").click();
  const board = page.locator("outflank-board[ready]");
  await expect(board).toContainText("White to play. Find the best move.");
  await board.locator("[data-square=g1]").click();
  await expect(board).toContainText("By the computer's estimate, g1 costs about 20 discs.");
});

test("on paper the white discs have an outline, and the answers begin on a page of their own", async ({ page, publish }) => {
  const { url } = await publish(COURSE);
  await page.goto(`${url}puzzles/club/`);
  await page.emulateMedia({ media: "print" });
  await expect(page.locator(".diagram .shadow").first()).toHaveCSS("stroke-opacity", "1");
  const sheets = async () => (await page.pdf({ format: "A4" })).toString("latin1").match(/\/Type \/Page\b/g).length;
  // With three questions, everything would fit on one sheet.
  await page.locator(".book li:nth-child(n + 4)").evaluateAll((items) => items.forEach((item) => item.remove()));
  expect(await sheets()).toBe(2);
  await page.locator(".book-answers").evaluate((answers) => answers.remove());
  expect(await sheets()).toBe(1);
});
