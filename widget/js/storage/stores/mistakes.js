/** Positions in which the review found a better move, kept to be practised. */
import { latestOfEach, listOf, shape, text, time } from "../shapes.js";
import { Store } from "../store.js";

/**
 * @typedef {object} Mistake
 * @property {string} position 64 of `X`, `O` and `-`, then the side to move.
 * @property {string} wrong The move that was played.
 * @property {string[]} right
 * @property {string} sentence
 * @property {string} lesson A path from the site's root, or empty.
 * @property {number} at When it was found.
 */

export const MOST_MISTAKES = 200;

/** @type {(mine: Mistake[], theirs: Mistake[]) => Mistake[]} */
const merge = (mine, theirs) => latestOfEach([...mine, ...theirs], ({ position }) => position).slice(0, MOST_MISTAKES);

export const mistakes = new Store({
  name: "mistakes",
  version: 1,
  empty: /** @type {Mistake[]} */ ([]),
  valid: listOf(shape({ position: text, wrong: text, right: listOf(text), sentence: text, lesson: text, at: time })),
  merge,
});

/** @param {Omit<Mistake, "at">[]} found */
export function keepMistakes(found) {
  const dated = found.map((mistake) => ({ ...mistake, at: Date.now() }));
  return mistakes.update((kept) => merge(dated, kept));
}
