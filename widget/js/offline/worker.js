/**
 * The service worker. Pages come from the network when there is one, so a reader is never shown an
 * old version; assets have hashed names, and so come from the cache. Each version of the assets has
 * its own cache, which is filled before it takes over.
 */

/** The DOM's types have no service worker, and `sw.js` adds the site's lists. */
const worker = /** @type {any} */ (self);
/** @type {{ assets: string[], pages: string[], lessons: string[] }} */
const site = worker.site;
/** @type {string} */
const scope = worker.registration.scope;

/** Too heavy to fetch on the chance that they will be used. */
const ON_DEMAND = /^assets\/(wasm\/(search|editor)|js\/editor\/)|^editor\/$|card\./;
const MOST_LESSONS_UNASKED = 100;
const PATIENCE_MS = 4000;

const PREFIX = `outflank ${scope} `;
const CACHE = PREFIX + [...site.assets.join()].reduce((hash, c) => (hash * 31 + c.charCodeAt(0)) >>> 0, 0);

const routeOf = (/** @type {string} */ url) => decodeURI(url.split(/[?#]/)[0]?.slice(scope.length) ?? "");
const withoutHash = (/** @type {string} */ route) => route.replace(/[.-][0-9a-f]{8,}(?=\.\w+$)/, "");
const ownCaches = async () => (await caches.keys()).filter((name) => name.startsWith(PREFIX));

/**
 * Downloads what the cache lacks. A page that has gone from the site is no failure.
 * @param {string[]} routes
 */
async function keep(routes) {
  const cache = await caches.open(CACHE);
  const queue = [...new Set(routes)];
  const work = async () => {
    for (let route = queue.shift(); route !== undefined; route = queue.shift()) {
      if (await cache.match(scope + route)) continue;
      const response = await fetchRoute(route);
      if (response.ok && !response.redirected) await cache.put(scope + route, response);
      else if (response.status >= 500) throw new Error(`${route}: ${response.status}`);
    }
  };
  await Promise.all([work(), work(), work()]);
}

/** @param {string} route */
async function fetchRoute(route) {
  if (!route.startsWith("assets/")) return fetch(scope + route, { cache: "no-cache" });
  return (await caches.match(scope + route)) ?? fetch(scope + route);
}

/** Fills this version's cache with the new form of whatever the last one held. */
async function carryOver() {
  const previous = (await ownCaches()).findLast((name) => name !== CACHE);
  if (!previous) return;
  const held = (await (await caches.open(previous)).keys()).map(({ url }) => routeOf(url));
  const used = new Set(held.map(withoutHash));
  const assets = site.assets.filter((route) => used.has(withoutHash(route)) || !ON_DEMAND.test(route));
  await keep([...held.filter((route) => !route.startsWith("assets/")), ...assets]);
}

/** The last version's cache stays, since a tab that is still open may ask for its assets. */
async function dropOldCaches() {
  await caches.open(CACHE);
  const older = (await ownCaches()).filter((name) => name !== CACHE);
  await Promise.all(older.slice(0, -1).map((name) => caches.delete(name)));
}

/** @param {{ request: Request, waitUntil: (work: Promise<unknown>) => void }} event */
async function answer(event) {
  const route = routeOf(event.request.url);
  const isAsset = route.startsWith("assets/");
  const cache = await caches.open(CACHE);
  const held = await (isAsset ? caches : cache).match(scope + route);
  if (held && isAsset) return held;

  const fresh = fetch(event.request).then((response) => {
    if (response.status === 200) event.waitUntil(cache.put(scope + route, response.clone()).catch(() => {}));
    return response;
  });
  if (!held) {
    return event.request.mode === "navigate" ? fresh.catch(offlinePage) : fresh;
  }
  event.waitUntil(fresh.catch(() => {}));
  const slow = new Promise((resolve) => setTimeout(resolve, PATIENCE_MS, held));
  return Promise.race([fresh.catch(() => held), slow]);
}

function offlinePage() {
  const html = `<!doctype html><html lang="en"><meta charset="utf-8"><meta name="viewport" content="width=device-width">
<meta name="color-scheme" content="light dark"><title>Offline</title><main style="font:1.2rem/1.5 system-ui;margin:2rem">
<h1>You are offline</h1><p>This page has not been kept on this device yet. <a href="${scope}">Go to the home page</a>.</p></main>`;
  return new Response(html, { status: 503, headers: { "content-type": "text/html" } });
}

/** @param {{ extent: string, loaded: string[] }} message */
function wanted({ extent, loaded }) {
  const routes = loaded.filter((url) => url.startsWith(scope)).map(routeOf);
  if (extent === "everything") return [...routes, ...site.assets, ...site.pages, ...site.lessons];
  // A board that loads late was not yet on the page's list.
  if (extent === "page") return [...routes, ...site.assets.filter((route) => isModuleOf(route, routes))];
  const course = [...site.assets, ...site.pages.filter((route) => !route.startsWith("scenarios/")), ...site.lessons.slice(0, MOST_LESSONS_UNASKED)];
  return [...routes, ...course.filter((route) => !ON_DEMAND.test(route))];
}

/**
 * @param {string} route
 * @param {string[]} scripts
 */
function isModuleOf(route, scripts) {
  return scripts.some((script) => withoutHash(script).replace(/\.js$/, "_bg.wasm") === withoutHash(route));
}

worker.addEventListener("install", (/** @type {any} */ event) => {
  event.waitUntil(carryOver().then(() => worker.skipWaiting()));
});
worker.addEventListener("activate", (/** @type {any} */ event) => {
  event.waitUntil(dropOldCaches().then(() => worker.clients.claim()));
});
worker.addEventListener("fetch", (/** @type {any} */ event) => {
  const { method, url, headers } = event.request;
  // Only the network can say whether there is a match server.
  const isLive = !url.startsWith(scope) || routeOf(url) === "queue.json";
  if (method === "GET" && !isLive && !headers.has("range")) event.respondWith(answer(event));
});
worker.addEventListener("message", (/** @type {any} */ event) => {
  const kept = keep(wanted(event.data)).then(() => true, () => false);
  event.waitUntil(kept.then((whole) => event.ports[0]?.postMessage(whole)));
});
