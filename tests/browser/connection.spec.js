// The match client by itself, against a real server. The play page's spec covers what is drawn.

import fs from "node:fs";
import path from "node:path";
import { expect, test } from "./support/index.js";

const COURSE = { "content/index.md": "# Home", "content/site.yaml": "wait_seconds: 600" };

/** Opens a site and gives the page a `connection`, whose events collect in `events`. */
async function connect(page, url, site) {
  const folder = path.join(site.folder, "assets/js/online");
  const module = fs.readdirSync(folder).find((name) => name.startsWith("connection."));
  await page.goto(url);
  await page.evaluate(async (name) => {
    const { Connection } = await import(new URL(`assets/js/online/${name}`, location.href));
    globalThis.events = [];
    globalThis.connection = new Connection(location.href, "reversi", (event) => globalThis.events.push(event));
  }, module);
  const last = () => page.evaluate(() => globalThis.events.at(-1));
  return {
    last,
    call: (...call) => page.evaluate(([name, ...args]) => globalThis.connection[name](...args), call),
    sees: (event) => expect.poll(last, { timeout: 20_000 }).toMatchObject(event),
  };
}

function host(start, site, folder, address = "127.0.0.1:0", ...options) {
  return start("host", site.folder, "--bind", address, "--database", path.join(folder, "matches.db"), ...options);
}

test("a static site learns that it has no server without a failed request", async ({ page, site }) => {
  const client = await connect(page, site.url, site);
  await client.call("queue");
  await client.sees({ type: "unavailable", reason: "no_server" });
});

test("a static site uses the server that it names, and says when that is down", async ({ page, publish, start, folderWith, errors }) => {
  const site = await publish(COURSE);
  const server = await host(start, site, folderWith(), undefined, "--allow-origin", site.url);
  fs.writeFileSync(path.join(site.folder, "queue.json"), JSON.stringify({ server: server.url.slice(0, -1) }));
  const client = await connect(page, site.url, site);
  await client.call("queue");
  await client.sees({ type: "waiting", wait_ms: 600_000 });
  await client.call("cancel");
  await client.sees({ type: "cancelled" });

  errors.allow(/WebSocket/);
  await server.stop();
  await client.call("queue");
  await client.sees({ type: "unavailable", reason: "unreachable" });
});

test("the preview has a queue, which keeps the course's wait", async ({ page, start, folderWith, site }) => {
  const preview = await start("serve", folderWith({ ...COURSE, "content/site.yaml": "wait_seconds: 1" }), "--port", "0");
  const client = await connect(page, preview.url, site);
  await client.call("queue");
  await client.sees({ type: "no_opponent" });
  expect(await page.evaluate(() => globalThis.events[0])).toMatchObject({ type: "waiting", wait_ms: 1000 });
});

test("a move made while the server is dead is played when it is back", async ({ page, visitor, publish, start, folderWith, errors }) => {
  errors.allow(/WebSocket/);
  const [site, folder] = [await publish(COURSE), folderWith()];
  const server = await host(start, site, folder);
  const [black, white] = [await connect(page, server.url, site), await connect(await visitor(), server.url, site)];
  await black.call("invite");
  await black.sees({ type: "invited" });
  await white.call("join", (await black.last()).code);
  await black.sees({ type: "match", you: "black" });
  await black.call("move", "a1");
  await black.sees({ type: "refused", code: "illegal" });
  await black.call("move", "f5");
  await white.sees({ moves: ["f5"] });

  await server.stop("SIGKILL");
  await white.sees({ type: "reconnecting" });
  await white.call("move", "d6");
  await host(start, site, folder, new URL(server.url).host);
  await black.sees({ moves: ["f5", "d6"], opponent_connected: true });

  const otherTab = await connect(await visitor(), server.url, site);
  await otherTab.call("resume", (await black.last()).token);
  await black.sees({ type: "seat_lost", reason: "replaced" });
  await otherTab.sees({ you: "black" });
  await otherTab.call("resign");
  await white.sees({ result: { winner: "white", reason: "resigned" } });
  await otherTab.sees({ turn: null });
  await Promise.all([white.call("rematch"), otherTab.call("rematch")]);
  await white.sees({ round: 2, you: "black", moves: [] });
});
