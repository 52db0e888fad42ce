// What the explorer's and the review's specs share.

import fs from "node:fs";
import { expect } from "./index.js";

export const square = (page, name) => page.locator(`[data-square="${name}"]`);
export const control = (page, name) => page.getByRole("button", { name, exact: true });
export const status = (page) => page.locator("outflank-board").getByRole("status");

export async function expectFragment(page, fragment) {
  await expect.poll(() => new URL(page.url()).hash).toBe(`#${fragment}`);
}

/** Presses a button and returns the bytes that it saves. */
export async function saved(page, name) {
  const [download] = await Promise.all([page.waitForEvent("download"), control(page, name).click()]);
  return fs.readFileSync(await download.path());
}

export async function expectNoSidewaysScroll(page) {
  expect(await page.evaluate("document.documentElement.scrollWidth - innerWidth")).toBeLessThanOrEqual(0);
}
