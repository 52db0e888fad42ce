import { defineConfig } from "@playwright/test";
import { launchOptions } from "./tests/browser/support/chromium.js";

export default defineConfig({
  testDir: "tests/browser",
  globalSetup: "./tests/browser/support/build-once.js",
  fullyParallel: true,
  forbidOnly: Boolean(process.env.CI),
  workers: process.env.CI ? 2 : 1,
  reporter: process.env.CI ? "dot" : "list",
  // Generous, because these only end a test that has already failed.
  timeout: 240_000,
  expect: { timeout: 40_000 },
  use: { launchOptions: launchOptions(), serviceWorkers: "block" },
});
