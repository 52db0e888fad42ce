/** Starts the service worker, and tells it how much of the site to keep for offline use. */

const root = document.documentElement.dataset.root ?? "";

/**
 * @param {"page" | "course" | "everything"} extent
 * @returns {Promise<boolean>} Whether all of it was kept.
 */
async function keep(extent) {
  const { active } = await navigator.serviceWorker.ready;
  // What this page loaded before the worker was there to see it.
  const loaded = [location.href, ...performance.getEntriesByType("resource").map(({ name }) => name)];
  const { port1, port2 } = new MessageChannel();
  active?.postMessage({ extent, loaded: wasControlled ? [] : loaded }, [port2]);
  return new Promise((resolve) => (port1.onmessage = ({ data }) => resolve(data)));
}

/** @param {HTMLElement} button */
function offer(button) {
  const note = document.querySelector("[data-offline-note]");
  button.hidden = false;
  button.addEventListener("click", async () => {
    if (note) note.textContent = "Downloading…";
    const kept = await keep("everything");
    if (note) note.textContent = kept ? "The whole site now works offline." : "Some of it could not be downloaded. Try again later.";
  });
}

async function start() {
  const registration = await navigator.serviceWorker.register(`${root}sw.js`).catch(() => undefined);
  if (!registration) return;
  // A message to the old worker would keep it busy, and the new one waiting.
  await registration.update().catch(() => {});
  const coming = registration.installing ?? registration.waiting;
  while (coming && !["activated", "redundant"].includes(coming.state)) {
    await new Promise((resolve) => coming.addEventListener("statechange", resolve, { once: true }));
  }
  const button = document.querySelector("[data-keep-offline]");
  if (button instanceof HTMLElement) offer(button);
  addEventListener("appinstalled", () => keep("everything"));
  const savesData = /** @type {any} */ (navigator).connection?.saveData;
  if (matchMedia("(display-mode: standalone)").matches) keep("everything");
  else keep(button && !savesData ? "course" : "page");
}

const wasControlled = Boolean(navigator.serviceWorker?.controller);
if ("serviceWorker" in navigator && window === top) {
  // The page's own needs come first.
  const later = () => setTimeout(start, 500);
  if (document.readyState === "complete") later();
  else addEventListener("load", later);
}
