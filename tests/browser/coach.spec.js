// What a wrong answer hears first, and a hint in a game.

import { expect, test } from "./support/index.js";
import { button } from "./support/playing.js";

const status = (page) => page.getByRole("status");
const touch = (page, square) => page.locator(`[data-square="${square}"]`).click();

test.use({ contextOptions: { reducedMotion: "reduce" } });

test("a wrong move is told which part of the question it fails, in both games", async ({ page, publish }) => {
  const site = await publish({
    "content/scenarios/quiet.yaml":
      "title: Quiet\nfrom: c4 e3 f2 c6 f4 c3 e6 f3 c5 f1 g3 b4\nsteps:\n  - ask: Find the quiet move.\n    accept: {quiet: true}\n",
    "content/scenarios/jump.yaml": "title: Jump\ngame: checkers\nfrom: 11-15 23-19\nsteps:\n  - ask: Back it up.\n    play: 8-11\n",
  });
  await page.goto(`${site.url}scenarios/quiet/`);
  await expect(page.locator("outflank-board[ready]")).toHaveCount(1);
  await touch(page, "b7");
  await expect(status(page)).toContainText("b7 is not quiet: c6 touches an empty square.");
  await expect(status(page)).toContainText("By the computer's estimate");
  await expect(status(page)).not.toContainText("d3");

  await page.goto(`${site.url}scenarios/jump/`);
  await expect(page.locator("outflank-board[ready]")).toHaveCount(1);
  await touch(page, "10");
  await touch(page, "14");
  await expect(status(page)).toContainText("After 10-14, White can jump 19x10 and capture 1 piece.");
  await button(page, "Show me").click();
  await expect(page.locator('[data-square="10"]')).toHaveAttribute("data-disc", "white");
});

for (const route of ["play/", "play/checkers/"]) {
  test(`a hint on ${route} gives a clue, and the move only when asked again`, async ({ page }) => {
    await page.goto(route);
    await button(page, "Play the computer").click();
    await button(page, "Hint").click();
    await expect(button(page, "Show the move")).toBeVisible();
    await expect(status(page)).toContainText(/Hint: (?!try)/);
    await button(page, "Show the move").click();
    await expect(status(page)).toContainText(/Hint: try \w/);
    await page.reload();
    await expect(button(page, "Hint")).toBeVisible();
  });
}
