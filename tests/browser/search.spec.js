// The search worker and its client, apart from any page that uses them.

import fs from "node:fs";
import path from "node:path";
import { expect, outflank, test } from "./support/index.js";

const OPENING = `${"-".repeat(27)}OX------XO${"-".repeat(27)}X`;
/** Eighteen empty squares: enough for every part of the search to take part. */
const ENDING = "--XXXX----XXXO--XXXOOOOOXXOXOOOOXOXOXOOOXXXXOXOO--OOOO----OOOO--X";
/** Would search for years. */
const ENDLESS = { kind: "analyze", position: OPENING, nodes: 1e15 };

test.beforeEach(async ({ page, site }) => {
  const client = fs.readdirSync(path.join(site.folder, "assets/js/search")).find((name) => name.startsWith("client"));
  await page.goto("./");
  await page.evaluate(async (url) => {
    window.ask = (await import(url)).ask;
  }, new URL(`assets/js/search/${client}`, site.url).href);
});

test("the worker starts with the first request, and replies reach their own askers", async ({ page }) => {
  expect(page.workers()).toHaveLength(0);
  const [values, refusal, choice] = await page.evaluate(
    (position) =>
      Promise.all([
        window.ask({ kind: "analyze", position, nodes: 10_000 }),
        window.ask({ kind: "solve", position: "XO" }).catch((error) => error.message),
        window.ask({ kind: "choose", position, level: 1, seed: 1 }),
      ]),
    OPENING,
  );
  const legal = ["c4", "d3", "e6", "f5"];
  expect(values.map((value) => value.move).sort()).toEqual(legal);
  expect(refusal).toContain("a position is 64");
  expect(legal).toContain(choice.move);
  expect(page.workers()).toHaveLength(1);
});

test("the browser visits the same nodes as the command line", async ({ page, folderWith }) => {
  const file = path.join(folderWith({ "ending.obf": `${ENDING.slice(0, 64)} X` }), "ending.obf");
  const { move, score, nodes } = JSON.parse(outflank("solve", file, "--threads", "1", "--json"));
  expect(nodes).toBeGreaterThan(10_000);
  const solved = await page.evaluate((position) => window.ask({ kind: "solve", position }), ENDING);
  expect(solved).toEqual({ move, score, nodes });
});

test("cancelling stops an endless search, and the next request is answered", async ({ page }) => {
  const outcomes = await page.evaluate(
    ([endless, position]) => {
      const controller = new AbortController();
      const asked = [
        window.ask(endless, controller.signal),
        window.ask(endless, controller.signal),
        window.ask({ kind: "analyze", position, nodes: 0 }),
      ];
      // This timer could not fire if the search held up the page.
      setTimeout(() => controller.abort(), 300);
      return Promise.all(asked.map((reply) => reply.then((values) => values.length, (error) => error.name)));
    },
    [ENDLESS, OPENING],
  );
  expect(outcomes).toEqual(["AbortError", "AbortError", 4]);
  await expect.poll(() => page.workers().length).toBe(1);
});

for (const [what, pattern] of [
  ["script", /search\/worker.*\.js/],
  ["module", /search_bg.*\.wasm/],
]) {
  test(`a ${what} that fails to load is reported, and tried again`, async ({ page, context, errors }) => {
    errors.allow(/Failed to load resource/);
    const ask = (position) =>
      window.ask({ kind: "analyze", position, nodes: 0 }).then((values) => values.length, (error) => error.message);
    await context.route(pattern, (route) => route.abort());
    expect(await page.evaluate(ask, OPENING)).toContain("the search did not load");
    await context.unroute(pattern);
    expect(await page.evaluate(ask, OPENING)).toBe(4);
  });
}
