// The first lesson's boards, as a reader meets them.

import { expect, expectAccessible, test } from "./support/index.js";

const LESSON = "basics/why-a-corner-stays-put/";

async function open(page, story, url = LESSON) {
  await page.goto(url);
  const board = page.locator(`outflank-board[data-story="${story}"][ready]`);
  await board.waitFor();
  return Object.assign(board, {
    square: (name) => board.locator(`[data-square="${name}"]`),
    button: (name) => board.getByRole("button", { name, exact: true }),
    status: board.getByRole("status"),
    legal: () => board.locator("[data-legal]").evaluateAll((all) => all.map((element) => element.dataset.square)),
    discs: (colour) => board.locator(`[data-disc="${colour}"]`),
  });
}

/** Presses Tab until the focus is on something that matches. */
async function tabTo(page, target) {
  for (let presses = 0; presses < 80; presses += 1) {
    if (await target.evaluateAll((all) => all.includes(document.activeElement))) return;
    await page.keyboard.press("Tab");
  }
  throw new Error(`Tab never reached ${target}`);
}

const HANDS = {
  mouse: {
    press: (page, board, name) => board.button(name).click(),
    play: (page, board, name) => board.square(name).click(),
  },
  keyboard: {
    async press(page, board, name) {
      await tabTo(page, board.button(name));
      await page.keyboard.press("Enter");
    },
    async play(page, board, name) {
      await tabTo(page, board.locator("[data-square]"));
      const from = await page.evaluate(() => document.activeElement.dataset.square);
      const keys = [["ArrowLeft", "ArrowRight"], ["ArrowUp", "ArrowDown"]];
      for (const axis of [0, 1]) {
        const distance = name.charCodeAt(axis) - from.charCodeAt(axis);
        for (let step = 0; step < Math.abs(distance); step += 1) {
          await page.keyboard.press(keys[axis][Number(distance > 0)]);
        }
      }
      await page.keyboard.press("Space");
    },
  },
};

for (const [name, hand] of Object.entries(HANDS)) {
  test.describe(`by ${name}`, () => {
    test("first-move", async ({ page }) => {
      const board = await open(page, "first-move");
      expect(await board.legal()).toEqual(["d3", "c4", "f5", "e6"]);
      await hand.play(page, board, "f6");
      await expect(board.status).toContainText("has a gap at c3");
      await hand.press(page, board, "Next");
      await hand.play(page, board, "f5");
      await expect(board.status).toContainText("Black plays f5 and flips 1 disc. Flipped: e5.");
      await hand.press(page, board, "Next");
      await hand.play(page, board, "d6");
      await expect(board.status).toContainText("Not quite.");
      await hand.press(page, board, "Try again");
      await hand.play(page, board, "f6");
      await expect(board.status).toContainText("Right!");
      await expect(board.square("e5")).toHaveAttribute("data-disc", "white");
    });

    test("giving-away-the-corner", async ({ page }) => {
      const board = await open(page, "giving-away-the-corner");
      await hand.play(page, board, "h7");
      await expect(board.square("h3")).toHaveAttribute("data-disc", "black");
      await hand.press(page, board, "Next");
      await hand.play(page, board, "h8");
      await hand.press(page, board, "Next");
      await hand.press(page, board, "Next");
      for (const square of ["h3", "h7", "h8"]) {
        await expect(board.square(square)).toHaveAttribute("data-disc", "white");
      }
      await expect(board.status).toContainText("White wins");
      await expect(board.button("Next")).toBeDisabled();
    });

    test("big-flip", async ({ page }) => {
      const board = await open(page, "big-flip");
      await expect(board.discs("black")).toHaveCount(20);
      await hand.press(page, board, "Next");
      await expect(board.discs("black")).toHaveCount(27);
      expect(await board.legal()).toContain("a1");
      await hand.press(page, board, "What should Black have played?");
      await hand.play(page, board, "d7");
      await expect(board.status).toContainText("Black wins by 35 to 29");
      await hand.press(page, board, "Return to the story");
      await hand.play(page, board, "a1");
      await expect(board.status).toContainText("White wins by 41 to 23");
    });

    test("skipped-turn", async ({ page }) => {
      const board = await open(page, "skipped-turn");
      await hand.play(page, board, "b8");
      await expect(board.status).toContainText("Black has no legal move and is skipped.");
      await hand.press(page, board, "Next");
      await hand.press(page, board, "Next");
      await expect(board.status).toContainText("Neither side can move: White wins");
      await expect(board.discs("empty")).toHaveCount(2);
      expect(await board.legal()).toEqual([]);
    });
  });
}

test("the arrow keys and the move list step through the story", async ({ page }) => {
  const board = await open(page, "skipped-turn");
  await board.locator(".board-caption").click();
  await page.keyboard.press("ArrowRight");
  await page.keyboard.press("ArrowRight");
  await page.keyboard.press("ArrowLeft");
  await expect(board.locator("[aria-current]")).toHaveText("b8");
  await board.button("b2, white").last().click();
  await expect(board.status).toContainText("White wins");
  await page.reload();
  await expect(board.status).toContainText("White wins");
});

test("a reload keeps the move list as far as the reader has been, wherever they stand", async ({ page, publish }) => {
  const site = await publish({ "content/scenarios/s.yaml": "title: S\nsteps: [play: f5, {ask: Answer., play: d6}, play: c3]" });
  const board = await open(page, "s", `${site.url}scenarios/s/`);
  const moves = board.locator(".board-moves button");
  await expect(moves).toHaveText(["Start", "f5"]);
  for (let step = 0; step < 4; step += 1) await board.button("Next").click();
  for (const name of ["c3, black", "Start"]) {
    await board.button(name).click();
    await page.reload();
    await expect(board.locator("[aria-current]")).toHaveAttribute("aria-label", name);
    await expect(moves).toHaveText(["Start", "f5", "d6", "c3"]);
  }
});

test("a reader plays on for both sides and returns with one click", async ({ page }) => {
  const board = await open(page, "first-move");
  for (const square of ["d3", "c3", "c4"]) await board.square(square).click();
  await board.button("Undo").click();
  await expect(board.discs("empty")).toHaveCount(58);
  await board.button("Return to the story").click();
  await expect(board.discs("empty")).toHaveCount(60);
});

test("each kind of wrong square is explained", async ({ page }) => {
  const board = await open(page, "skipped-turn");
  await board.square("d4").click();
  await expect(board.status).toContainText("d4 is already taken");
  await board.button("Next").click();
  await board.button("Next").click();
  await board.button("Next").click();
  await board.square("a1").click();
  await expect(board.status).toContainText("the game is over");

  const opening = await open(page, "first-move");
  await opening.square("a1").click();
  await expect(opening.status).toContainText("touches no disc");
  const edge = await open(page, "first-move");
  for (const square of "f5 f6 f7 g7 h7 h8 e6 h6 h5".split(" ")) await edge.square(square).click();
  await expect(edge.status).toContainText("the line through h6, h7, h8 runs off the board");
});

test("a disc can be asked whether it ever flips", async ({ page }) => {
  const board = await open(page, "skipped-turn");
  await board.square("h1").click();
  await board.button("Can h1 ever flip?").click();
  await expect(board.status).toContainText("No, h1 can never flip.");
  await board.square("b7").click();
  await board.button("Can b7 ever flip?").click();
  await expect(board.status).toContainText("Yes, b7 can flip");
  await expect(board.square("b7")).toHaveAttribute("data-disc", "white");
});

test("a legal square previews its flips, except during an exercise", async ({ page }) => {
  const board = await open(page, "first-move");
  await board.square("f5").hover();
  await expect(board.locator("[data-preview]")).toHaveAttribute("data-square", "e5");
  for (let step = 0; step < 3; step += 1) await board.button("Next").click();
  await board.square("f6").hover();
  await expect(board.locator("[data-preview]")).toHaveCount(0);
  for (const part of [".board-words", ".board-panel"]) await expect(board.locator(part)).not.toContainText("f6");
  await board.button("Hint").click();
  await expect(board.status).toContainText("Follow the diagonal");
  await board.button("Skip to the answer").click();
  await expect(board.square("f6")).toHaveAttribute("data-disc", "white");
});

test("discs are patched in place, so that they can turn", async ({ page }) => {
  const board = await open(page, "first-move");
  const disc = await board.locator('.board-live circle[data-key="d4"]').elementHandle();
  await disc.evaluate((element) => element.addEventListener("transitionrun", () => (window.turned = true)));
  await board.square("d3").click();
  await page.waitForFunction(() => window.turned);
  await expect(board.square("d3")).toBeFocused();
});

test.describe("on a phone", () => {
  test.use({ viewport: { width: 360, height: 740 }, hasTouch: true });

  test("a tap plays and a long press only previews", async ({ page, context }) => {
    const board = await open(page, "first-move");
    await board.square("d3").scrollIntoViewIfNeeded();
    const { x, y } = await board.square("d3").boundingBox();
    const device = await context.newCDPSession(page);
    const touch = (type, touchPoints, timestamp) => device.send("Input.dispatchTouchEvent", { type, touchPoints, timestamp });
    await touch("touchStart", [{ x: x + 9, y: y + 9 }], Date.now() / 1000);
    await touch("touchEnd", [], Date.now() / 1000 + 0.6);
    await expect(board.locator("[data-preview]")).toHaveAttribute("data-square", "d4");
    await expect(board.square("d3")).toHaveAttribute("data-disc", "empty");
    await board.square("d3").tap();
    await expect(board.square("d3")).toHaveAttribute("data-disc", "black");
  });

  test("nothing moves when a board wakes or its caption changes", async ({ page }) => {
    const heights = () => page.locator("[data-story]").evaluateAll((all) => all.map((element) => element.offsetHeight));
    let resolve;
    const measured = new Promise((done) => (resolve = done));
    await page.route("**/*.wasm", (route) => measured.then(() => route.continue()));
    await page.goto(LESSON);
    const before = await heights();
    resolve();
    for (const board of await page.locator("[data-story]").all()) {
      const next = board.and(page.locator("[ready]")).getByRole("button", { name: "Next" });
      while (await next.isEnabled()) {
        await next.tap();
        expect(await heights()).toEqual(before);
      }
    }
  });
});

test("axe finds nothing, at rest or in an exercise", async ({ page }) => {
  const board = await open(page, "giving-away-the-corner");
  await expect(board.status).toHaveCount(1);
  await board.button("Next").click();
  await board.button("Next").click();
  await board.button("Hint").click();
  await expectAccessible(page);
});

test("without scripts, and in print, each step is a captioned diagram", async ({ page, visitor, site }) => {
  const plain = await visitor({ javaScriptEnabled: false });
  await plain.goto(site.url + LESSON);
  await page.goto(LESSON);
  await page.emulateMedia({ media: "print" });
  for (const each of [plain, page]) {
    const board = each.locator('[data-story="skipped-turn"]');
    await expect(board.getByRole("figure")).toHaveCount(4);
    await expect(board.getByRole("figure").nth(1)).toContainText("is skipped");
    await expect(board.getByRole("img").first()).toBeVisible();
    await expect(board.getByRole("button")).toHaveCount(0);
  }
});

test("a story that fails its replay says so, and shows its diagrams", async ({ page }) => {
  await page.route(`**/${LESSON}`, async (route) => {
    const response = await route.fetch();
    await route.fulfill({ response, body: (await response.text()).replace('"play":["f5"]', '"play":["a1"]') });
  });
  await open(page, "big-flip");
  const broken = page.locator('[data-story="first-move"]');
  await expect(broken.getByRole("status")).toContainText("failed its check: at step 3, a1 touches no disc");
  await expect(broken.getByRole("figure").first()).toBeVisible();
});

test("a module that does not load leaves the diagrams", async ({ page, errors }) => {
  errors.allow(/Failed to load resource/);
  await page.route("**/*.wasm", (route) => route.abort());
  await page.goto(LESSON);
  await expect(page.locator('[data-story="first-move"]').getByRole("status")).toContainText("could not be loaded");
});

test("Checkers: a triple jump hop by hop, a crowning, and a win by blocking", async ({ page, publish }) => {
  const site = await publish({
    "content/scenarios/jump.yaml": `
      title: Jump
      game: checkers
      board: W:W26,32:B22,14,6,28
      steps: [{ask: Win., play: 26x1, expect: {result: white}}]`,
  });
  const board = await open(page, "jump", `${site.url}scenarios/jump/`);
  await board.square("32").click();
  await expect(board.status).toContainText("Capturing is compulsory");
  await board.square("26").click();
  await board.square("17").click();
  expect(await board.legal()).toEqual(["10"]);
  await expectAccessible(page);
  await board.square("10").click();
  for (const key of ["ArrowUp", "ArrowUp", "ArrowLeft", "Enter"]) await page.keyboard.press(key);
  await expect(board.square("1")).toHaveAttribute("aria-label", /white king/);
  await expect(board.status).toContainText("takes 3 pieces. The man is crowned. Black is blocked");
});
