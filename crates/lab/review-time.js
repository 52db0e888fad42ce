// Reviews each game given as NAME:MOVES in a fresh Chromium, stepping through it meanwhile.
// Run by `cargo xtask bench review`.

import fs from "node:fs";
import { chromium } from "@playwright/test";
import { launchOptions } from "../../tests/browser/support/chromium.js";
import { serveFolder } from "../../tests/browser/support/file-server.js";
import { outflank, temporaryFolder, writeFiles } from "../../tests/browser/support/outflank.js";

/** Runs in the page, which notes the moments itself so that talking to it is not timed. */
function watch() {
  const seen = (window.seen = { gap: 0, step: 0 });
  let lastFrame;
  const onFrame = () => {
    const now = performance.now();
    if (lastFrame) seen.gap = Math.max(seen.gap, now - lastFrame);
    if (document.querySelector("outflank-board[ready]")) lastFrame = now;
    if (document.querySelector('.graph[data-points="61"]')) seen.graph ??= now;
    if (document.querySelector('[data-review="done"]')) seen.done = now;
    else requestAnimationFrame(onFrame);
  };
  requestAnimationFrame(onFrame);
  setInterval(() => {
    const started = performance.now();
    if (!seen.done) document.querySelector('[data-action="back"]')?.click();
    seen.step = Math.max(seen.step, performance.now() - started);
  }, 500);
}

/** What the page and its worker have used. On a busy machine this is the steadier figure. */
async function rendererSeconds(browser) {
  const session = await browser.newBrowserCDPSession();
  const { processInfo } = await session.send("SystemInfo.getProcessInfo");
  return processInfo.filter(({ type }) => type === "renderer").reduce((sum, { cpuTime }) => sum + cpuTime, 0);
}

const course = temporaryFolder();
writeFiles(course, { "content/index.md": "# A course\n" });
outflank("build", course);
const server = await serveFolder(`${course}/site`);
try {
  for (const [name, moves] of process.argv.slice(2).map((game) => game.split(":"))) {
    const browser = await chromium.launch(launchOptions());
    try {
      const page = await (await browser.newContext({ serviceWorkers: "block" })).newPage();
      await page.addInitScript(watch);
      await page.goto(`${server.url}review/#moves=${moves}`);
      await page.waitForFunction(() => window.seen.done, null, { polling: 250, timeout: 300_000 });
      const { graph, done, gap, step } = await page.evaluate(() => window.seen);
      const seconds = [graph / 1000, done / 1000, await rendererSeconds(browser)].map((time) => time.toFixed(1));
      console.log(`| ${[name, ...seconds, Math.round(gap), Math.round(step)].join(" | ")} |`);
    } finally {
      await browser.close();
    }
  }
} finally {
  server.stop();
  fs.rmSync(course, { recursive: true, force: true });
}
