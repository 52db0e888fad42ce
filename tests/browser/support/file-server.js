// The plainest static host: files under a sub-path, no special headers, and the site's 404 page.

import { once } from "node:events";
import fs from "node:fs/promises";
import http from "node:http";
import path from "node:path";

const SUB_PATH = "/club/reversi/";
const TYPES = {
  ".css": "text/css",
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript",
  ".json": "application/json",
  ".png": "image/png",
  ".svg": "image/svg+xml",
  ".wasm": "application/wasm",
  ".webmanifest": "application/manifest+json",
};

async function answer(folder, request, response) {
  const { pathname } = new URL(request.url, "http://127.0.0.1");
  const name = decodeURIComponent(pathname.slice(SUB_PATH.length));
  const file = path.join(folder, path.join("/", name, pathname.endsWith("/") ? "index.html" : ""));
  const body = pathname.startsWith(SUB_PATH) && (await fs.readFile(file).catch(() => null));
  if (body) {
    const type = TYPES[path.extname(file)] ?? "application/octet-stream";
    response.writeHead(200, { "content-type": type }).end(body);
  } else {
    const page = await fs.readFile(path.join(folder, "404.html")).catch(() => "");
    response.writeHead(404, { "content-type": TYPES[".html"] }).end(page);
  }
}

/** Serves a folder on loopback. `url` is the site's root, with its closing slash.
 * `troubles` maps a route to the status that the host answers in its place. */
export async function serveFolder(folder) {
  const troubles = new Map();
  const server = http.createServer((request, response) => {
    const status = troubles.get(request.url.slice(SUB_PATH.length));
    return status ? response.writeHead(status).end("Trouble") : answer(folder, request, response);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const stop = () => {
    server.close();
    server.closeAllConnections();
  };
  return { url: `http://127.0.0.1:${server.address().port}${SUB_PATH}`, folder, stop, troubles };
}
