// The service worker: a site that works without its server, and notices a new version.

import { serveFolder } from "./support/file-server.js";
import { expect, outflank, test, writeFiles } from "./support/index.js";

const COURSE = {
  "content/01-one.md": "# One\n\n```scenario\ntitle: T\nsteps: [play: f5]\n```",
  "content/02-two.md": "# Two\n\nOld words.",
};

test.use({ serviceWorkers: "allow" });

async function visit(page, folderWith, route) {
  const course = folderWith(COURSE);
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

test("the browser can install the site", async ({ page, context }) => {
  await page.goto("");
  const browser = await context.newCDPSession(page);
  const { errors, data } = await browser.send("Page.getAppManifest");
  expect(errors).toEqual([]);
  expect(JSON.parse(data).icons.map(({ sizes }) => sizes)).toEqual(["192x192", "512x512"]);
  const { installabilityErrors } = await browser.send("Page.getInstallabilityErrors");
  expect(installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito")).toEqual([]);
});
