// The bundled course from end to end: every lesson is walked and every exercise solved.

import fs from "node:fs";
import path from "node:path";
import { expect, expectAccessible, repository, test } from "./support/index.js";
import { playOut } from "./support/play-out.js";

const content = path.join(repository, "content");
const withoutNumber = (name) => name.replace(/^\d+-/, "");
const numbered = (folder) => fs.readdirSync(folder).filter((name) => /^\d+-/.test(name));

test.use({ reducedMotion: "reduce" });

async function enter(board, move) {
  for (const square of move.split(/[-x]/)) {
    await board.locator(`[data-square="${square}"][data-legal]`).dispatchEvent("click");
  }
}

/** Follows the main line, watches each mistake that can be shown, and answers every exercise. */
async function walk(board) {
  await expect(board).toHaveAttribute("ready", "");
  // A story leaves out its empty lists of replies and moves.
  const { lines } = JSON.parse(await board.locator("> script").textContent());
  const steps = lines.flatMap((line) => line.steps).filter((step) => step.exercise);
  const send = (action) => board.evaluate((element, detail) => element.dispatchEvent(new CustomEvent("action", { detail })), action);
  await board.evaluate((element) => {
    const next = element.querySelector('[data-action="next"]');
    while (next.ariaDisabled !== "true") next.click();
  });
  for (const [number, { exercise, play }] of steps.entries()) {
    expect(exercise.hint, `a hint for: ${exercise.ask}`).toBeTruthy();
    for (const reply of exercise.replies?.filter(({ show }) => show) ?? []) {
      await send(`exercise:${number}`);
      await enter(board, reply.to);
      await expect(board.getByRole("status")).toContainText("Not quite.");
      await board.getByRole("button", { name: "Show me" }).dispatchEvent("click");
      await expect(board.locator(`[data-square="${reply.show.at(-1).split(/[-x]/).at(-1)}"]`)).not.toHaveAttribute("data-disc", "empty");
    }
    await send(`exercise:${number}`);
    await enter(board, play[0] ?? exercise.accept[0]);
    if (exercise.margin !== null) await playOut(board);
    await expect(board.getByRole("status")).toContainText("Right!");
  }
  return steps.length;
}

/** The answers that the paragraph below their board names. */
const givenAway = (page) =>
  page.locator("[data-story]").evaluateAll((boards) =>
    boards.flatMap((board) => {
      const steps = JSON.parse(board.querySelector("script").textContent).lines.flatMap((line) => line.steps);
      const below = board.nextElementSibling?.matches("p") ? board.nextElementSibling.textContent.split(/\W+/) : [];
      const answers = steps.flatMap((step) => step.exercise?.accept ?? []);
      return answers.filter((answer) => below.includes(answer)).map((answer) => `${board.id}: ${answer}`);
    }),
  );

for (const chapter of numbered(content)) {
  test(`every exercise of ${chapter} can be solved, and the text below it does not give it away`, async ({ page }) => {
    test.slow();
    // A lesson may have an address outside its chapter.
    await page.goto(`${withoutNumber(chapter)}/`);
    const lessons = await page.locator("li[data-lesson]").evaluateAll((rows) => rows.map((row) => row.dataset.lesson));
    expect(lessons).toHaveLength(numbered(path.join(content, chapter)).length);
    let solved = 0;
    for (const lesson of lessons) {
      await page.goto(lesson);
      expect(await givenAway(page)).toEqual([]);
      for (const board of await page.locator("[data-story]").all()) solved += await walk(board);
    }
    await page.goto(`${withoutNumber(chapter)}/worksheet/`);
    await expect(page.locator(".questions > li")).toHaveCount(solved);
    await expect(page.locator(".answers li")).toHaveCount(solved);
  });
}

test("on paper, a heading stays with what follows it, and a worksheet's later parts start new pages", async ({ page }) => {
  await page.emulateMedia({ media: "print" });
  await page.goto("edges/tempo/");
  for (const heading of ["h2", ".board-title", ".board-answer > summary", ".board-variation > p"]) {
    await expect(page.locator(heading).first(), heading).toHaveCSS("break-after", "avoid");
  }
  await page.goto("edges/worksheet/");
  await expect(page.locator("section", { hasText: "Part 2" })).toHaveCSS("break-before", "page");
});

test("every puzzle can be solved", async ({ page }) => {
  test.slow();
  await page.goto("puzzles/");
  const puzzles = await page.locator("[data-puzzle]").all();
  for (const puzzle of puzzles) {
    await puzzle.locator("a").dispatchEvent("click");
    await walk(page.locator(`[data-story="${await puzzle.getAttribute("data-puzzle")}"][data-opening]`));
  }
  await expect(page.locator("[data-solved]")).toHaveCount(puzzles.length);
});

for (const route of ["", "glossary/", "puzzles/", "basics/worksheet/", "programmers/the-recursive-flip/"]) {
  test(`axe finds nothing on /${route}`, async ({ page }) => {
    await page.goto(route);
    await expect(page.locator("outflank-board:not([ready])")).toHaveCount(0);
    await expectAccessible(page);
  });
}

test("the recursion's board rotates, and its directions turn with it", async ({ page }) => {
  await page.goto("programmers/the-recursive-flip/");
  const board = page.locator(".recursion[ready]");
  const chosen = board.locator('.directions [aria-pressed="true"] b');
  for (const [way, corner] of [[/^left$/i, "a1"], [/^up$/i, "a8"], [/^right$/i, "h8"], [/^down$/i, "h1"]]) {
    await expect(chosen).toHaveText(way);
    await expect(board.locator("[data-square]").first()).toHaveAttribute("data-square", corner);
    await board.getByRole("button", { name: "Rotate" }).click();
  }
});

test("the recursion goes four calls deep and flips the farthest disc first", async ({ page }) => {
  await page.goto("programmers/the-recursive-flip/");
  const board = page.locator(".recursion[ready]");
  const directions = board.getByRole("group", { name: "The eight directions" }).getByRole("button");
  await expect(directions.filter({ hasText: "is empty" })).toHaveCount(6);
  await expect(directions.filter({ hasText: "own disc right beside it" })).toHaveCount(1);
  await expect(directions.filter({ hasText: "flips 3 discs in 4 calls" })).toHaveAttribute("aria-pressed", "true");
  await expect(board.locator("pre")).toContainText("let closed = flip_line(walk, next);");

  const next = board.getByRole("button", { name: "Next" });
  for (let call = 0; call < 4; call += 1) await next.click();
  await expect(board.locator(".call-stack li")).toHaveText([/f4/, /e4/, /d4/, /c4/]);
  await next.click();
  await next.click();
  await expect(board.locator('[data-square="d4"]')).toHaveAttribute("data-disc", "black");
  await expect(board.locator('[data-square="e4"]')).toHaveAttribute("data-disc", "white");

  await board.locator('[data-square="a1"]').click();
  await expect(directions.filter({ hasText: "off the board" })).toHaveCount(5);
});
