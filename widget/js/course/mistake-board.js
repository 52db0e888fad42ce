/** A saved mistake as a board. Only a reader who has one loads this, with the coach's words. */
import init, { mistake_board } from "../../wasm/practice.js";
import coach from "../../words/coach.ftl.js";
import common from "../../words/common.ftl.js";
import puzzles from "../../words/puzzles.ftl.js";

/**
 * @param {import("../storage/stores/mistakes.js").Mistake} mistake
 * @param {string} root
 */
export async function boardOf(mistake, root) {
  await init();
  const holder = document.createElement("div");
  holder.innerHTML = mistake_board(JSON.stringify(mistake), root, JSON.stringify([...common, ...coach, ...puzzles]));
  return /** @type {HTMLElement} */ (holder.firstElementChild);
}
