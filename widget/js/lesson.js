/** Wakes the Reversi stories on a page. */
import init, { open } from "../wasm/board.js";
import { wakeStories } from "./board/story.js";

/** @type {Promise<unknown> | undefined} */
let started;

/**
 * Pages that add a board later call this again.
 * @param {ParentNode} [within]
 */
export function wake(within) {
  return wakeStories("reversi", () => (started ??= init()).then(() => ({ open })), within);
}

wake();
