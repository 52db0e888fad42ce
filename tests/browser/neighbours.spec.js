// Two courses on one origin, as on GitHub Pages: each has its own data, and both keep what they once shared.

import { serveFolder } from "./support/file-server.js";
import { test as base, expect, outflank } from "./support/index.js";
import { button } from "./support/playing.js";

const course = (name) => ({
  "content/01-intro.md": `# Intro\n\n\`\`\`scenario\n${name}\n\`\`\``,
  [`content/02-${name}.md`]: "# Own\n\nWords.",
  [`content/scenarios/${name}.yaml`]: "title: T\nfrom: f5\nsteps: [{ask: Flip e5., play: f6}]",
});

const test = base.extend({
  origin: async ({ folderWith }, use) => {
    const host = folderWith();
    for (const name of ["a", "b"]) outflank("build", folderWith(course(name)), "--out", `${host}/${name}`);
    const server = await serveFolder(host);
    await use(server.url);
    server.stop();
  },
});

const done = (page) => page.locator("li[data-lesson]", { hasText: "Done" });
const practise = (page) => page.getByRole("button", { name: /^Practise/ });

/** What the first release left after both courses had been used. */
async function shareData(page, origin) {
  const read = { finished: [], boards: 0, at: 1 };
  const progress = { lessons: { "a/": read, "b/": read }, solved: [] };
  const practice = ["a", "b"].map((story) => ({ story, exercise: 0, streak: 0, at: 1 }));
  await page.goto(`${origin}a/about/`);
  await page.evaluate((stores) => {
    for (const [name, data] of Object.entries(stores)) localStorage.setItem(`outflank.${name}`, JSON.stringify({ version: 1, data }));
  }, { progress, practice });
}

test("what is done in one course does not show in the other", async ({ page, origin }) => {
  await page.goto(`${origin}a/intro/`);
  await page.locator('[ready] [data-square="d6"]').click();
  await button(page, "Try again").click();
  await page.locator('[ready] [data-square="f6"][data-legal]').click();
  await page.goto(`${origin}a/`);
  await expect(done(page)).toHaveCount(1);
  await page.goto(`${origin}b/`);
  await expect(done(page)).toHaveCount(0);
  await page.goto(`${origin}b/puzzles/`);
  await expect(practise(page)).toBeHidden();
});

test("each course finds its part of the shared data, whatever the other has done since", async ({ page, origin }) => {
  await shareData(page, origin);
  for (const name of ["a", "b"]) {
    await page.goto(`${origin}${name}/`);
    await expect(done(page)).toHaveCount(1);
    await page.goto(`${origin}${name}/puzzles/`);
    await button(page, "Practise (1 due)").click();
    await page.locator(`[data-story="${name}"][ready] [data-square="f6"]`).click();
    await expect(practise(page)).toHaveText("Practise early");
  }
});

test("erasing one course leaves the other's data, until that is asked for too", async ({ page, origin }) => {
  await shareData(page, origin);
  const lessonsDone = async (name) => {
    const tab = await page.context().newPage();
    await tab.goto(`${origin}${name}/`);
    return done(tab).count();
  };
  await page.goto(`${origin}a/privacy/`);
  await button(page, "Erase everything").click();
  await button(page, "Yes, erase it").click();
  await expect(page.getByRole("status")).toContainText("An older copy remains");
  expect([await lessonsDone("a"), await lessonsDone("b")]).toEqual([0, 1]);
  await button(page, "Erase the shared copy too").click();
  expect(await page.evaluate(() => localStorage.length)).toBe(0);
});
