/** Tells the visitor, once, why something is not being saved. It is loaded only when that happens. */

const PRIVACY_PAGE = new URL("../../../privacy/#your-data", import.meta.url);
const UNSAVED = "Everything still works, but what you do now is kept only until you leave this page.";
const UNTOUCHED = "It has been left as it is. Everything still works, but nothing more is saved there.";

/** @type {Record<import("./store.js").Trouble, (key: string) => string>} */
const WORDS = {
  blocked: () => `This browser has blocked storage, so nothing can be saved. ${UNSAVED}`,
  full: () => `This browser’s storage is full, so nothing more can be saved. ${UNSAVED}`,
  damaged: (key) => `Some saved data (${key}) is damaged and cannot be read. ${UNTOUCHED}`,
  newer: (key) => `Some saved data (${key}) is from a newer version of this site. ${UNTOUCHED}`,
};

/** @type {Set<string>} */
const told = new Set();

/**
 * The notice goes in the page's `[data-storage-notice]`, or else at the top of its content.
 * @param {import("./store.js").Trouble} trouble
 * @param {string} key
 */
export function showNotice(trouble, key) {
  const words = WORDS[trouble](key);
  if (told.has(words)) return;
  told.add(words);
  const link = Object.assign(document.createElement("a"), { href: PRIVACY_PAGE, textContent: "Manage your data" });
  const notice = Object.assign(document.createElement("p"), { className: "notice storage-notice", role: "alert" });
  notice.append(`${words} `, link);
  const place = document.querySelector("[data-storage-notice]") ?? document.querySelector("main") ?? document.body;
  place.prepend(notice);
}
