/** Brings a board onto the practice page: one from another page, or one made of a game's mistake. */

const root = document.documentElement.dataset.root ?? "";
const PROSE = ["intro", "say", "ask", "hint"];

/**
 * @param {string} story A scenario's id, or a lesson's route, `#` and the board's anchor.
 * @returns {Promise<HTMLElement | undefined>} Nothing if the course no longer has it.
 */
export async function fetchBoard(story) {
  const address = new URL(root + (story.includes("#") ? story : `scenarios/${story}/`), location.href);
  const response = await fetch(address);
  if (!response.ok && response.status !== 404) throw new Error(response.statusText);
  const page = new DOMParser().parseFromString(await response.text(), "text/html");
  const board = [...page.querySelectorAll("[data-story]")].find((each) => each.getAttribute("data-story") === story);
  if (!board) return undefined;
  board.setAttribute("data-root", root);
  board.querySelector(".board-diagrams")?.remove();
  const data = board.querySelector("script");
  if (data) data.text = JSON.stringify(JSON.parse(data.text), (key, value) => (PROSE.includes(key) ? rebased(value, address) : value));
  return /** @type {HTMLElement} */ (document.importNode(board, true));
}

/**
 * An author's prose, whose links and pictures were addressed from another page.
 * @param {string} prose
 * @param {URL} address
 */
function rebased(prose, address) {
  const parsed = Object.assign(document.createElement("template"), { innerHTML: prose });
  for (const name of ["href", "src"]) {
    for (const link of parsed.content.querySelectorAll(`[${name}]`)) link.setAttribute(name, new URL(link.getAttribute(name) ?? "", address).href);
  }
  return parsed.innerHTML;
}

/** @param {import("../storage/stores/mistakes.js").Mistake} mistake */
export const mistakeBoard = async (mistake) => (await import("./mistake-board.js")).boardOf(mistake, root);
