import { expect, expectAccessible, test } from "./support/index.js";

for (const route of ["", "lessons/", "scenarios/", "search/"]) {
  test(`/${route} is accessible and fits a phone`, async ({ page }) => {
    await page.setViewportSize({ width: 360, height: 740 });
    await page.goto(`./${route}`);
    await expect(page.getByRole("heading", { level: 1 })).toHaveCount(1);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
    await expectAccessible(page);
  });
}
