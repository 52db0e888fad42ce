// A lesson's board as one task on a screen: its card, rotation, sound, named squares and what is proved.

import { expect, expectAccessible, test } from "./support/index.js";

const SPACE = "Words to fill the screen.\n\n".repeat(30);
const COURSE = {
  "content/a.md": `# A\n\n\`\`\`scenario\ns\n\`\`\`\n\nWatch e5, d5 and c3-e3.\n\n${SPACE}Far from f6.\n`,
  "content/scenarios/s.yaml": `title: Back again
from: f5
steps:
  - ask: Flip e5, and not d5.
    accept: {flips: [e5]}
    play: f6
    say: It is {{ estimate.lead }}.
    expect: {closed_by: [d4]}
`,
};

async function open(page, publish, route = "a/") {
  await page.goto((await publish(COURSE)).url + route);
  const board = page.locator("[data-story][ready]");
  await board.waitFor();
  return Object.assign(board, {
    square: (name) => board.locator(`[data-square="${name}"]`),
    button: (name) => board.getByRole("button", { name, exact: true }),
    pointed: () => board.locator("[data-pointed]").evaluateAll((all) => all.map((ring) => ring.dataset.pointed)),
  });
}

const centre = async (locator) => {
  const { x, y, width, height } = await locator.boundingBox();
  return [x + width / 2, y + height / 2].map((at) => expect.closeTo(at, -0.5));
};

for (const viewport of [{ width: 390, height: 720 }, { width: 1280, height: 800 }]) {
  test(`a task is one screen at ${viewport.width} px, and nothing moves as it is answered`, async ({ page, publish }) => {
    await page.setViewportSize(viewport);
    const board = await open(page, publish, "scenarios/s/");
    const surface = board.locator(".board-surface");
    const [place, question] = [await surface.boundingBox(), await board.locator(".board-live .board-ask").boundingBox()];
    expect(question.y + question.height < place.y).toBe(viewport.width < 600);
    for (const [square, verdict, onward] of [["d6", "Not quite.", "Try again"], ["f6", "Right!", "Continue"]]) {
      await board.square(square).click();
      for (const part of [surface, board.getByText(verdict), board.button(onward), board.button("Back")]) await expect(part).toBeInViewport({ ratio: 1 });
      expect(await surface.boundingBox()).toEqual(place);
      if (onward === "Continue") await expectAccessible(page);
      await board.button(onward).click();
    }
    await expect(page).toHaveURL(/puzzles\/$/);
  });
}

test("on a phone, a long title and a long caption leave Back and Next on the screen", async ({ page, publish }) => {
  await page.setViewportSize({ width: 390, height: 720 });
  const caption = "The words go on and on. ".repeat(30);
  const { url } = await publish({ "content/scenarios/s.yaml": `title: A title that is much too long for a single line of a phone\nsteps: [{say: ${caption}}, {play: f5, say: Done.}]` });
  await page.goto(`${url}scenarios/s/`);
  const board = page.locator("[data-story][ready]");
  for (const part of [".board-words", ".board-surface", ".board-stepper"]) await expect(board.locator(part)).toBeInViewport({ ratio: 1 });
  await board.getByRole("status").press("End");
  await expect.poll(() => board.getByRole("status").evaluate((words) => words.scrollTop)).toBeGreaterThan(0);
});

test("Continue leads to the words after a board, and Next past a question records no miss", async ({ page, publish }) => {
  const board = await open(page, publish);
  await board.square("f6").click();
  await board.button("Continue").click();
  await expect(page.getByText("Watch e5")).toBeFocused();

  const missed = () => page.evaluate(() => Object.keys(localStorage).some((key) => key.startsWith("outflank.practice")));
  for (const [name, isMiss] of [["Next", false], ["Skip to the answer", true]]) {
    await page.goto(new URL(`../${isMiss ? "s/?again" : "scenarios/s/"}`, page.url()).href);
    await board.button(name).click();
    await expect(board.square("f6")).toHaveAttribute("data-disc", "white");
    expect(await missed()).toBe(isMiss);
  }
});

test("a double tap on Continue does not skip the next question", async ({ page, publish }) => {
  await page.setViewportSize({ width: 390, height: 720 });
  const { url } = await publish({ "content/scenarios/s.yaml": "title: S\nsteps: [{ask: One., play: f5}, {ask: Two., play: d6}]" });
  await page.goto(`${url}scenarios/s/`);
  const { x, y, width } = await page.locator("[ready]").getByRole("button", { name: "Skip to the answer" }).boundingBox();
  await page.locator('[data-square="f5"]').click();
  await page.mouse.dblclick(x + width / 2, y + 20);
  await expect(page.getByRole("status")).toContainText("Two.");
});

test("a double tap on Hint gives only the first hint", async ({ page, publish }) => {
  const { url } = await publish({ "content/scenarios/s.yaml": "title: T\nsteps: [{ask: Move., hint: Look right., play: f5}]" });
  await page.goto(`${url}scenarios/s/`);
  const board = page.locator("[data-story][ready]");
  const hint = board.getByRole("button", { name: "Hint", exact: true });
  await hint.dblclick();
  await expect(board.getByRole("status")).toContainText("Look right.");
  await expect(board.getByRole("status")).not.toContainText("Compare");
  await hint.click();
  await expect(board.getByRole("status")).toContainText("Compare");
});

test("a rotated board keeps its names, and its keys, discs and rings follow", async ({ page, publish }) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  const board = await open(page, publish);
  await board.button("Rotate").click();
  await expect(board.locator("[data-square]").first()).toHaveAttribute("data-square", "a8");
  await expect(board.locator(".board-live .coordinates text")).toHaveText(["87654321", "abcdefgh"]);
  await board.locator('.board-live data[value="e5"]').hover();
  await expect.poll(board.pointed).toEqual(["e5"]);
  for (const part of ["[data-pointed]", 'circle[data-key="e5"]']) {
    const { x, y, width, height } = await board.locator(part).boundingBox();
    expect([x + width / 2, y + height / 2]).toEqual(await centre(board.square("e5")));
  }
  await board.square("e6").focus();
  await page.keyboard.press("ArrowDown");
  await page.keyboard.press("Enter");
  await expect(board.getByRole("status")).toContainText("Right!");
});

test("the names in a passage are one stop for the Tab key, and point at their squares", async ({ page, publish }) => {
  const board = await open(page, publish);
  await expect(page.locator("data[tabindex='0']")).toHaveCount(2);
  await board.getByText("What is proved here").focus();
  await page.keyboard.press("Tab");
  await expect.poll(board.pointed).toEqual(["e5"]);
  await page.keyboard.press("ArrowRight");
  await page.keyboard.press("ArrowRight");
  await expect.poll(board.pointed).toEqual(["c3", "d3", "e3"]);
  await page.keyboard.press("Escape");
  await expect.poll(board.pointed).toEqual([]);
});

test("a name that is far from its board brings a copy of the board to it", async ({ visitor, publish }) => {
  const page = await visitor({ viewport: { width: 390, height: 720 }, hasTouch: true });
  await open(page, publish);
  const name = page.locator('data[data-board][value="f6"]');
  await name.tap();
  await expect(page.locator(".board-peek")).toBeInViewport({ ratio: 1 });
  await expect(page.locator(".board-peek [data-pointed=f6]")).toBeVisible();
  await expect(name).toBeInViewport();
  await page.getByText("Words to fill").last().tap();
  await expect(page.locator(".board-peek")).toHaveCount(0);
});

test("a board tells proofs from estimates, and keeps an answer folded", async ({ page, publish }) => {
  const grounds = (await open(page, publish)).locator(".board-grounds");
  await grounds.getByText("what is an estimate").click();
  expect(await grounds.innerText()).toContain("not checked");
  expect(await grounds.innerText()).not.toContain("f6");
  await grounds.getByText("gives away its answer").click();
  expect(await grounds.innerText()).toMatch(/Proved: After f6, .*d4/);
  expect(await grounds.innerText()).toMatch(/Estimate: After f6, /);
  await expectAccessible(page);
});

test("sound is off and unloaded until it is asked for, and then holds on every board", async ({ page, publish }) => {
  await page.addInitScript(() => {
    const { start } = OscillatorNode.prototype;
    window.tones = 0;
    OscillatorNode.prototype.start = function (at) {
      window.tones += 1;
      start.call(this, at);
    };
  });
  const tones = () => page.evaluate(() => window.tones);
  const isLoaded = () => page.evaluate(() => performance.getEntriesByType("resource").some(({ name }) => name.includes("board/sound")));
  const board = await open(page, publish);
  await board.square("d6").click();
  await board.button("Try again").click();
  expect([await tones(), await isLoaded()]).toEqual([0, false]);
  await board.button("Sound").click();
  await expect.poll(tones).toBe(1);
  await board.button("Rotate").click();
  await board.square("f6").click();
  await expect.poll(tones, "a knock and a chime of two").toBe(4);

  await page.goto(new URL("../explore/", page.url()).href);
  const sound = page.getByRole("button", { name: "Sound" });
  await expect(sound).toHaveAttribute("aria-pressed", "true");
  await expect.poll(isLoaded).toBe(true);
  await page.locator('[data-square="f5"]').click();
  await expect.poll(tones).toBe(2);
  await sound.click();
  await page.locator('[data-square="d6"]').click();
  expect(await tones()).toBe(2);
});
