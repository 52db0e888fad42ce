// The service worker: a site that works without its server, and notices a new version.

import { serveFolder } from "./support/file-server.js";
import { expect, outflank, test, writeFiles } from "./support/index.js";

const COURSE = {
  "content/01-one.md": "# One\n\n```scenario\ntitle: T\nsteps: [play: f5]\n```",
  "content/02-two.md": "# Two\n\nOld words.",
};

test.use({ serviceWorkers: "allow" });

async function visit(page, folderWith, route, more = {}) {
  const course = folderWith({ ...COURSE, ...more });
  outflank("build", course);
  const server = await serveFolder(`${course}/site`);
  await page.goto(server.url + route);
  return { course, server };
}

/** Waits until the newest cache is in charge, and holds an address that matches each pattern. */
function kept(page, ...patterns) {
  const lacking = () =>
    page.evaluate(async (wanted) => {
      const { installing, waiting, active } = await navigator.serviceWorker.ready;
      if (installing || waiting || active.state !== "activated") return { installing: !!installing, waiting: !!waiting };
      const held = await (await caches.open((await caches.keys()).at(-1))).keys();
      return wanted.filter((pattern) => !held.some(({ url }) => new RegExp(pattern).test(url)));
    }, patterns);
  return expect.poll(lacking).toEqual([]);
}

test("a lesson that was visited works offline, and another says that it is not kept", async ({ page, folderWith, errors }) => {
  errors.allow(/503|ERR_/);
  const { server } = await visit(page, folderWith, "one/");
  await kept(page, "one/$", "board_bg.*wasm", "patch.*js", "board.*css");
  server.stop();
  await page.reload();
  await page.locator('[ready] [data-square="f5"]').click();
  await expect(page.getByRole("status")).toContainText("Black plays f5");
  await page.goto(`${server.url}two/`);
  await expect(page.getByRole("heading")).toHaveText("You are offline");
});

test("the home page keeps the lessons, and on request the computer player too", async ({ page, folderWith }) => {
  const { server } = await visit(page, folderWith, "");
  await kept(page, "two/$", "play/$");
  await page.getByRole("button", { name: "Keep the whole site offline" }).click();
  await expect(page.getByText("The whole site now works offline.")).toBeVisible();
  server.stop();
  await page.goto(`${server.url}play/`);
  await page.getByRole("button", { name: "Play the computer" }).click();
  await page.locator('[data-square="f5"][data-legal]').click();
  await expect(page.locator('[data-disc="empty"]')).toHaveCount(58);
});

test("a new version shows at once, and replaces what was kept", async ({ page, folderWith }) => {
  const { course, server } = await visit(page, folderWith, "");
  await kept(page, "two/$");
  writeFiles(course, {
    "content/index.md": "# New home",
    "content/02-two.md": "# Two\n\nNew words.",
    "templates/styles/new.css": "p {}",
  });
  outflank("build", course);
  await page.reload();
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("New home");
  await page.evaluate(async () => void (await (await navigator.serviceWorker.ready).update()));
  await kept(page, "new.*css", "two/$");
  server.stop();
  await page.goto(`${server.url}two/`);
  await expect(page.getByRole("main")).toContainText("New words.");
});

const keepAll = (page) => page.getByRole("button", { name: "Keep the whole site offline" }).click();
const picture = (width) => `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="9"/>`;
const widthShown = (page) => page.getByRole("img", { name: "Rule" }).evaluate((image) => image.naturalWidth);
const PICTURED = { "content/assets/50% rule.svg": picture(10), "content/03-three.md": "# Three\n\n![Rule](/assets/50%25%20rule.svg)" };

test("the whole site is every page and picture, as they are today", async ({ page, folderWith }) => {
  const { course, server } = await visit(page, folderWith, "", {
    ...PICTURED,
    "content/notes.md": "---\nlesson: false\n---\n# Notes",
    "content/04-more/01-ask.md": "# Ask\n\n```scenario\ntitle: T\nsteps: [{ask: Which?, play: f5}]\n```",
  });
  await kept(page, "two/$");
  writeFiles(course, { "content/02-two.md": "# Two\n\nNew words." });
  outflank("build", course);
  await keepAll(page);
  await expect(page.getByText("The whole site now works offline.")).toBeVisible();
  server.stop();
  for (const [route, words] of [["two/", "New words."], ["more/worksheet/", "Which?"], ["notes/", "Notes"], ["three/", "Three"]]) {
    await page.goto(server.url + route);
    await expect(page.getByRole("main")).toContainText(words);
  }
  expect(await widthShown(page)).toBe(10);
});

test("a host in trouble neither passes for success nor hides a kept page", async ({ page, folderWith, errors }) => {
  errors.allow(/429|404/);
  const { server } = await visit(page, folderWith, "");
  await kept(page, "two/$");
  for (const status of [429, 404]) {
    server.troubles.set("editor/", status);
    await keepAll(page);
    await expect(page.getByText("Some of it could not be downloaded.")).toBeVisible();
  }
  server.troubles.set("two/", 502);
  await page.goto(`${server.url}two/`);
  await expect(page.getByRole("main")).toContainText("Old words.");
});

test("an author's picture is renewed, and no name of one stops an update", async ({ page, folderWith }) => {
  const { course, server } = await visit(page, folderWith, "three/", PICTURED);
  await kept(page, "rule.svg");
  writeFiles(course, { "content/assets/50% rule.svg": picture(20) });
  outflank("build", course);
  await page.reload();
  expect(await widthShown(page)).toBe(20);
  writeFiles(course, { "templates/styles/new.css": "p {}" });
  outflank("build", course);
  await page.evaluate(async () => void (await (await navigator.serviceWorker.ready).update()));
  await kept(page, "new.*css", "rule.svg");
  server.stop();
  await page.reload();
  expect(await widthShown(page)).toBe(20);
});

test("the browser can install the site", async ({ page, context }) => {
  await page.goto("");
  const browser = await context.newCDPSession(page);
  const { errors, data } = await browser.send("Page.getAppManifest");
  expect(errors).toEqual([]);
  expect(JSON.parse(data).icons.map(({ sizes }) => sizes)).toEqual(["192x192", "512x512"]);
  const { installabilityErrors } = await browser.send("Page.getInstallabilityErrors");
  expect(installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito")).toEqual([]);
});
