/** Tells the visitor, once, why something is not being saved. It is loaded only when that happens. */

const MEANWHILE = "Everything still works, but what you do now is kept only until you leave this page.";
const PRIVACY_PAGE = new URL("../../../privacy/#your-data", import.meta.url);

/** @type {Record<import("./store.js").Trouble, (key: string) => string>} */
const CAUSES = {
  blocked: () => "This browser has blocked storage, so nothing can be saved.",
  full: () => "This browser’s storage is full, so nothing more can be saved.",
  damaged: (key) => `Some saved data (${key}) is damaged and cannot be read. It has been left as it is.`,
  newer: (key) => `Some saved data (${key}) is from a newer version of this site. It has been left as it is.`,
};

/** @type {Set<string>} */
const told = new Set();

/**
 * The notice goes in the page's `[data-storage-notice]`, or else at the top of its content.
 * @param {import("./store.js").Trouble} trouble
 * @param {string} key
 */
export function showNotice(trouble, key) {
  if (told.has(trouble)) return;
  told.add(trouble);
  const link = Object.assign(document.createElement("a"), { href: PRIVACY_PAGE, textContent: "Manage your data" });
  const notice = Object.assign(document.createElement("p"), { className: "notice storage-notice", role: "alert" });
  notice.append(`${CAUSES[trouble](key)} ${MEANWHILE} `, link);
  const place = document.querySelector("[data-storage-notice]") ?? document.querySelector("main") ?? document.body;
  place.prepend(notice);
}
