// What every spec imports. `page.goto("play/")` opens the bundled site from a plain file server
// under a sub-path, and a test fails if a page logs an error or asks anything of another host.

import fs from "node:fs";
import path from "node:path";
import AxeBuilder from "@axe-core/playwright";
import { test as base, expect } from "@playwright/test";
import { serveFolder } from "./file-server.js";
import { outflank, startOutflank, temporaryFolder, writeFiles } from "./outflank.js";

export { expect };
export { outflank, repository, writeFiles } from "./outflank.js";

/* eslint no-empty-pattern: off -- Playwright reads a fixture's needs from that pattern. */
export const test = base.extend({
  /** The bundled site: `{ url, folder }`. */
  site: [
    async ({}, use) => {
      const server = await serveFolder(process.env.OUTFLANK_SITE);
      await use(server);
      server.stop();
    },
    { scope: "worker" },
  ],

  baseURL: ({ site }, use) => use(site.url),

  /** `errors.allow(/pattern/)` excuses an expected error; `errors.watch(context)` adds a context. */
  errors: [
    async ({ context }, use) => {
      const logged = [];
      const allowed = [];
      const watch = (watched) => {
        watched.on("weberror", (error) => logged.push(error.error().stack ?? String(error.error())));
        watched.on("console", (message) => {
          if (message.type() === "error") logged.push(`${message.text()} (${message.location().url})`);
        });
        watched.on("request", (request) => {
          const { protocol, hostname } = new URL(request.url());
          const isElsewhere = protocol.startsWith("http") && hostname !== "127.0.0.1";
          if (isElsewhere) logged.push(`Request to another host: ${request.url()}`);
        });
      };
      watch(context);
      await use({ watch, allow: (pattern) => allowed.push(pattern) });
      expect(logged.filter((text) => !allowed.some((pattern) => pattern.test(text)))).toEqual([]);
    },
    { auto: true },
  ],

  /** `await visitor(options)` is a page with storage of its own, as another person has. */
  visitor: async ({ browser, errors }, use) => {
    const contexts = [];
    await use(async (options) => {
      const context = await browser.newContext(options);
      contexts.push(context);
      errors.watch(context);
      return context.newPage();
    });
    await Promise.all(contexts.map((context) => context.close()));
  },

  /** `folderWith({ "content/index.md": "…" })` is a temporary folder that holds those files. */
  folderWith: async ({}, use) => {
    const parent = temporaryFolder();
    await use((files = {}) => {
      const folder = fs.mkdtempSync(path.join(parent, "course-"));
      writeFiles(folder, files);
      return folder;
    });
    fs.rmSync(parent, { recursive: true, force: true });
  },

  /** `await publish(files)` builds a course and serves it like the bundled one: `{ url, folder }`. */
  publish: async ({ folderWith }, use) => {
    const servers = [];
    await use(async (files) => {
      const course = folderWith(files);
      outflank("build", course);
      servers.push(await serveFolder(path.join(course, "site")));
      return servers.at(-1);
    });
    servers.forEach((server) => server.stop());
  },

  /** `await start("serve", course, "--port", "0")` is `{ url, stop, output }` until the test ends. */
  start: async ({ context }, use) => {
    const started = [];
    await use(async (...args) => {
      started.push(await startOutflank(...args));
      return started.at(-1);
    });
    // A page would log the loss of its connection as an error.
    const pages = context.browser().contexts().flatMap((each) => each.pages());
    await Promise.all(pages.map((page) => page.close()));
    await Promise.all(started.map((server) => server.stop()));
  },
});

/** Runs axe on the page as it stands, in the light theme and in the dark. */
export async function expectAccessible(page) {
  for (const colorScheme of ["light", "dark"]) {
    // Without motion, no colour is measured halfway through a transition.
    await page.emulateMedia({ colorScheme, reducedMotion: "reduce" });
    const { violations } = await new AxeBuilder({ page }).analyze();
    const found = violations.flatMap(({ id, nodes }) =>
      nodes.map((node) => `${id} at ${node.target}: ${node.failureSummary}`),
    );
    expect(found, `axe, ${colorScheme} theme`).toEqual([]);
  }
  await page.emulateMedia({ colorScheme: null, reducedMotion: null });
}
