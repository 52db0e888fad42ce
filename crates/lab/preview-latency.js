// Saves a lesson under `outflank serve` again and again, and times how soon Chromium shows it.
// Run by `cargo xtask bench preview` on a copy of the course, which it changes.

import fs from "node:fs";
import path from "node:path";
import { chromium } from "@playwright/test";
import { launchOptions } from "../../tests/browser/support/chromium.js";
import { startOutflank } from "../../tests/browser/support/outflank.js";

const SAVES = 15;
const PAUSE_MILLISECONDS = 400;

const course = process.argv[2];
const content = path.join(course, "content");
const names = fs.readdirSync(content, { recursive: true }).sort();
const lesson = path.join(content, names.find((name) => /^\d.*\.md$/.test(path.basename(name))));
const text = fs.readFileSync(lesson, "utf8");

/** Runs in the page, which notes the moments itself so that talking to it is not timed. */
function noteMoments() {
  const now = () => performance.timeOrigin + performance.now();
  window.moments = { reload: performance.timeOrigin };
  new PerformanceObserver((paints) => {
    for (const paint of paints.getEntriesByName("first-contentful-paint")) {
      window.moments.paint = performance.timeOrigin + paint.startTime;
    }
  }).observe({ type: "paint" });
  new MutationObserver(() => {
    if (!document.querySelector("outflank-board[data-story]:not([ready])")) window.moments.live ??= now();
  }).observe(document, { subtree: true, attributeFilter: ["ready"] });
}

const server = await startOutflank("serve", course, "--port", "0");
const browser = await chromium.launch(launchOptions());
const samples = [];
try {
  const page = await browser.newPage();
  await page.addInitScript(noteMoments);
  const { entries } = await (await fetch(`${server.url}search.json`)).json();
  await page.goto(server.url + entries.find(({ kind }) => kind === "Lesson").url);
  for (let save = 0; save < SAVES; save++) {
    await page.waitForTimeout(PAUSE_MILLISECONDS);
    const loaded = page.waitForEvent("load");
    const saved = Date.now();
    fs.writeFileSync(lesson, `${text}\n\nSave number ${save}.\n`);
    await loaded;
    await page.waitForTimeout(PAUSE_MILLISECONDS);
    await page.getByText(`Save number ${save}.`).waitFor();
    await page.waitForFunction(() => window.moments.paint && window.moments.live);
    samples.push({ saved, ...(await page.evaluate(() => window.moments)) });
  }
} finally {
  await browser.close();
  await server.stop();
}

const LABELS = { reload: "the reload starting", paint: "the new page painted", live: "its boards live" };
for (const [moment, label] of Object.entries(LABELS)) {
  const times = samples.map((sample) => Math.round(sample[moment] - sample.saved)).sort((a, b) => a - b);
  console.log(`| ${label} | ${times[times.length >> 1]} | ${times.at(-1)} |`);
}
