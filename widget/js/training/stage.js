/** The place on the puzzles page where one board after another stands. */
import init, { open } from "../../wasm/puzzles.js";
import rules from "../../words/reversi-rules.ftl.js";
import { serveStories } from "../board/story.js";
import { mistakes } from "../storage/stores/mistakes.js";

export const loading = init();
export const stage = /** @type {HTMLElement} */ (document.querySelector("[data-stage]"));

const wakeReversi = serveStories("reversi", () => loading, open, rules);
let latest = 0;

/**
 * @param {string} html
 * @param {object} story
 */
export function packedBoard(html, story) {
  const holder = Object.assign(document.createElement("div"), { innerHTML: html });
  holder.querySelector("script")?.append(JSON.stringify(story));
  return /** @type {HTMLElement} */ (holder.firstElementChild);
}

/**
 * A board of the course, or one made of a saved mistake.
 * @param {string} story
 */
export async function boardOf(story) {
  const { fetchBoard, mistakeBoard } = await import("../course/boards.js");
  const mistake = mistakes.read().find(({ position }) => `mistake:${position}` === story);
  return mistake ? mistakeBoard(mistake) : fetchBoard(story);
}

/**
 * Puts a board on the stage when it comes, unless another has been asked for since.
 * @param {Promise<HTMLElement | undefined> | HTMLElement} coming
 * @param {number} exercise
 * @param {boolean} byReader
 * @returns {Promise<boolean>} False if there is no such board.
 */
export async function present(coming, exercise, byReader) {
  const turn = ++latest;
  // The board that is leaving takes no more answers.
  stage.firstElementChild?.toggleAttribute("inert", true);
  const board = await coming;
  if (!board) return false;
  const wake = board.dataset.game === "checkers" ? (await import("../checkers-lesson.js")).wake : wakeReversi;
  if (turn !== latest) return true;
  board.dataset.opening = `exercise:${exercise}`;
  stage.replaceChildren(board);
  await wake(stage);
  if (byReader) {
    board.focus({ preventScroll: true });
    (stage.closest(".task") ?? stage).scrollIntoView({ block: "nearest" });
  }
  return true;
}

/** @param {boolean} byReader */
export function clear(byReader) {
  latest += 1;
  stage.replaceChildren();
  const onward = document.querySelector("[data-part=notice] .button");
  if (!byReader || !(onward instanceof HTMLElement)) return;
  scrollTo(0, 0);
  onward.focus();
}
