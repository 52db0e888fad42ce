// The pages around the boards.

import fs from "node:fs";
import path from "node:path";
import { expect, expectAccessible, outflank, test } from "./support/index.js";
import { serveFolder } from "./support/file-server.js";

const OPENING = "title: Opening\nsteps:\n  - say: Start.\n  - play: f5\n    say: A diagonal follows.\n";
const FULL_LESSON = `---
title: Everything
summary: All that a lesson can hold.
published: 2026-03-04
---
A [link](/lessons/), a note[^a] and \`code\`. ${"long".repeat(40)}

## A table

| ${"Heading | ".repeat(9)}
| ${"--- | ".repeat(9)}
| ${"cell | ".repeat(9)}

> A rule of thumb.

\`\`\`rust
/// A comment that is a good deal too long for the screen of a telephone.
fn flip(depth: u32) -> bool { depth > 1 && "a" != "b" }
\`\`\`

[^a]: The note.
`;

async function expectSoundOnAPhone(page, address) {
  await page.setViewportSize({ width: 360, height: 740 });
  await page.goto(address);
  await expect(page.getByRole("heading", { level: 1 })).toHaveCount(1);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
  await expectAccessible(page);
}

for (const route of ["", "lessons/"]) {
  test(`/${route} is accessible and fits a phone`, ({ page }) => expectSoundOnAPhone(page, `./${route}`));
}

for (const route of ["rules/", "rules/everything/", "scenarios/", "scenarios/opening/", "search/#q=note"]) {
  test(`a course's ${route} is accessible and fits a phone`, async ({ page, publish }) => {
    const { url } = await publish({
      "content/1-rules/1-everything.md": FULL_LESSON,
      "content/scenarios/opening.yaml": OPENING,
    });
    await expectSoundOnAPhone(page, url + route);
  });
}

test("a new course can be read from its home page to its end", async ({ page, folderWith }) => {
  const course = folderWith();
  outflank("init", course);
  outflank("build", course);
  const server = await serveFolder(path.join(course, "site"));
  await page.goto(server.url);
  await page.getByRole("link", { name: "Start the first lesson" }).click();
  await expect(page.locator("outflank-board[ready]")).toHaveCount(1);
  await page.getByRole("link", { name: "Next lesson" }).click();
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("The corner");
  await expect(page.locator("outflank-board[ready]")).toHaveCount(1);
  await page.close();
  server.stop();
});

test("search ranks titles first, ignores accents, and survives going back", async ({ page, publish }) => {
  const { url } = await publish({
    "content/1-a.md": "# Edges\n\nA word on the début, and on one diagonal.",
    "content/2-b.md": "# Diagonals\n\nLong lines.",
    "content/scenarios/opening.yaml": OPENING,
  });
  await page.goto(url);
  await page.getByRole("link", { name: "Search" }).click();
  const results = page.getByRole("main").getByRole("listitem").getByRole("link");
  const field = page.getByRole("searchbox");
  await field.fill("diagonals");
  await expect(results).toHaveText(["Diagonals", "Edges", "Opening"]);
  await field.fill("zebra (");
  await expect(page.getByRole("main").getByRole("status")).toContainText("Nothing matches");
  await field.fill("DEBUT diag");
  await expect(page.locator("mark")).toHaveText(["début", "diag"]);
  await field.press("Enter");
  await page.keyboard.press("Enter");
  await expect(page).toHaveURL(`${url}a/`);
  await page.goBack();
  await expect(results).toHaveText(["Edges"]);
});

test("on a phone, the header has every main page in one row", async ({ page }) => {
  await page.setViewportSize({ width: 390, height: 720 });
  for (const route of ["about/", "ja/about/"]) {
    await page.goto(route);
    const links = await page.getByRole("banner").getByRole("navigation").getByRole("link").all();
    expect(links).toHaveLength(6);
    for (const link of links) await expect(link).toBeInViewport({ ratio: 0.95 });
    expect((await links[0].boundingBox()).y).toBe((await links[5].boundingBox()).y);
    await links[3].click();
    await expect(page).toHaveURL(/repertoire\/$/);
  }
});

test("the 404 page is styled at any depth and leads back", async ({ page, publish, errors }) => {
  errors.allow(/404/);
  const { url } = await publish({ "content/site.yaml": "base_url: https://example.org/club/reversi/" });
  await expectSoundOnAPhone(page, `${url}no/such/page/`);
  await expect(page.locator("body")).toHaveCSS("margin", "0px");
  await page.getByRole("link", { name: "See the lessons" }).click();
  await expect(page).toHaveURL(`${url}lessons/`);
});

test("one line puts a working board on somebody else's page", async ({ page, publish }) => {
  const course = await publish({ "content/scenarios/opening.yaml": OPENING });
  await page.goto(`${course.url}scenarios/opening/`);
  await page.getByText("Put this board on your own page").click();
  const line = await page.getByLabel("Paste this line").inputValue();
  const blog = await publish({ "content/blog.html": `<!doctype html><link rel="icon" href="data:,">${line}` });
  for (const width of [360, 600, 1000]) {
    await page.setViewportSize({ width, height: 900 });
    await page.goto(`${blog.url}blog.html`);
    const frame = page.frameLocator("iframe");
    await frame.locator("outflank-board[ready]").getByRole("button", { name: "Next" }).click();
    await expect(frame.locator('[data-square="f5"]')).toHaveAttribute("data-disc", "black");
    await expect(frame.getByRole("banner")).toBeHidden();
    const overflow = await frame.locator("html").evaluate((html) => html.scrollHeight - innerHeight);
    expect(overflow, `at ${width} px`).toBe(0);
  }
});

test("markup in titles, summaries and captions stays text everywhere", async ({ page, publish }) => {
  const words = `a</script></title>"><img src=x> &amp; b`;
  const text = JSON.stringify(words);
  const { url, folder } = await publish({
    "content/site.yaml": `title: ${text}\ndescription: ${text}\nbase_url: https://example.org/`,
    "content/c/index.md": `---\ntitle: ${text}\nsummary: ${text}\n---`,
    "content/c/a.md": `---\ntitle: ${text}\nsummary: ${text}\n---\n\`\`\`scenario\ns\n\`\`\``,
    "content/scenarios/s.yaml": `title: ${text}\nsummary: ${text}\ntags: [${text}]\nsteps:\n  - say: ${text}`,
  });
  for (const route of ["", "lessons/", "c/", "c/a/", "scenarios/", "scenarios/s/", "search/#q=script"]) {
    await page.goto(url + route);
    await expect(page.getByRole("main"), route).toContainText(words);
    await expect(page.locator('img[src="x"]'), route).toHaveCount(0);
    expect(await page.title()).toContain(words);
  }
  await page.goto(`${url}scenarios/s/`);
  await expect(page.locator("outflank-board[ready]")).toHaveCount(1);
  const frameTitle = await page.locator(".embed-code input").evaluate(
    ({ value }) => new DOMParser().parseFromString(value, "text/html").querySelector("iframe").title,
  );
  expect(frameTitle).toBe(words);
  expect(fs.readFileSync(path.join(folder, "404.html"), "utf8")).not.toContain("<img");
});

test("a course's colours reach the page in both themes", async ({ page, publish }) => {
  const { url } = await publish({
    "content/site.yaml": 'colors:\n  accent: "#7a2e12"',
    "content/a.md": "Text.",
  });
  await page.goto(url);
  await expect(page.locator(".button.primary")).toHaveCSS("background-color", "rgb(122, 46, 18)");
  await expectAccessible(page);
});

test("a preview's line for embedding does not point at the preview", async ({ page, folderWith, start }) => {
  const { url } = await start("serve", folderWith({ "content/scenarios/opening.yaml": OPENING }), "--port", "0");
  await page.goto(`${url}scenarios/opening/`);
  await expect(page.locator("outflank-board[ready]")).toHaveCount(1);
  await page.getByText("Put this board on your own page").click();
  await expect(page.getByLabel("Paste this line")).toHaveValue(/^<iframe src="https:\/\/YOUR-SITE\/scenarios\/opening\/\?embed"/);
  await expect(page.getByText("This is a preview")).toBeVisible();
});

test("the gallery's filter takes words in any order and any width, and tags", async ({ page, publish }) => {
  const { url } = await publish({
    "content/scenarios/a.yaml": OPENING.replace("Opening", "A corner at the début\ntags: [parity]"),
    "content/scenarios/b.yaml": OPENING.replace("Opening", "Another corner"),
  });
  await page.goto(`${url}scenarios/`);
  for (const words of ["debut corners", "ＣＯＲＮＥＲ　ｄｅｂｕｔ", "parity, corner"]) {
    await page.getByLabel("Words").fill(words);
    await expect(page.locator(".gallery li:visible"), words).toHaveText([/début/]);
  }
});

test("the filters of a gallery in pages find on every page", async ({ page, publish }) => {
  const files = Array.from({ length: 250 }, (_, n) => [
    `content/scenarios/s${1000 + n}.yaml`,
    OPENING.replace("Opening", `${n % 248 === 1 ? "Zebra" : "Board"} ${n}`),
  ]);
  const { url } = await publish(Object.fromEntries(files));
  const cards = page.locator(".gallery li");
  await page.goto(`${url}scenarios/`);
  await page.getByRole("link", { name: "Next page" }).click();
  await expect(cards).toHaveCount(10);

  await page.evaluate(() => {
    const real = window.fetch;
    window.fetch = () => ((window.fetch = real), Promise.resolve(new Response("", { status: 503 })));
  });
  await page.getByLabel("Words").fill("z");
  await expect(page.getByText("could not be searched")).toBeVisible();

  await page.getByLabel("Words").fill("board");
  await page.getByRole("button", { name: "Show more" }).click();
  await expect(cards).toHaveCount(120);
  await page.getByLabel("Words").fill("");
  await expect(cards).toHaveCount(10);
  await page.getByLabel("Words").fill("zebra");
  await expect(page.getByText("2 of 250")).toBeVisible();
  await page.reload();
  await expect(cards.getByRole("link")).toHaveText(["Zebra 1", "Zebra 249"]);
  await expect(cards.locator("svg")).toHaveCount(2);
  await expectAccessible(page);
  await page.getByRole("link", { name: "Zebra 1" }).click();
  await expect(page).toHaveURL(`${url}scenarios/s1001/`);
});
