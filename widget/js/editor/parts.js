/** The fixed parts of the editor's page, and what the module says to put in them. */

/**
 * The fields of `View` in the editor crate.
 * @typedef {Record<"outline" | "board" | "form" | "problems" | "textProblems" | "reader", string> &
 *   Record<"title" | "yaml" | "fileName" | "game" | "state" | "verdict" | "caution", string> &
 *   Record<"focus" | "check" | "offers", string> &
 *   Record<"hasForm" | "canUndo" | "canRedo", boolean>} View
 */

/** @param {string} name */
export function part(name) {
  const found = document.querySelector(`[data-part="${name}"]`);
  if (!(found instanceof HTMLElement)) throw new Error(`the editor's page has no ${name} part`);
  return found;
}

/** @param {string} name */
export const textArea = (name) => /** @type {HTMLTextAreaElement} */ (part(name));

/**
 * A live region speaks whenever it is written to, so it is written to only with news.
 * @param {string} name
 * @param {string} words
 */
export function write(name, words) {
  if (part(name).textContent !== words) part(name).textContent = words;
}
