/** What each reviewed game said of the reader's play, for the page of progress. */
import { count, latestOfEach, listOf, oneOf, shape, text, time } from "../shapes.js";
import { Store } from "../store.js";

/**
 * @typedef {{ loss: number, moves: number }} Phase Discs that the reader lost in it, and their moves.
 *
 * @typedef {object} Review
 * @property {number} game A checksum of its moves.
 * @property {string} side The reader's.
 * @property {{ opening: Phase, middle: Phase, endgame: Phase }} phases
 * @property {string[]} ideas The coach's idea of each listed mistake that has one.
 * @property {string} link The fragment that opens it on `review/`.
 * @property {number} at When it was first reviewed.
 */

export const MOST_REVIEWS = 200;

const phase = shape({ loss: count, moves: count });
const phases = shape({ opening: phase, middle: phase, endgame: phase });

/** @type {(mine: Review[], theirs: Review[]) => Review[]} */
const merge = (mine, theirs) => latestOfEach([...mine, ...theirs], ({ game }) => String(game)).slice(0, MOST_REVIEWS);

export const reviews = new Store({
  name: "reviews",
  version: 1,
  empty: /** @type {Review[]} */ ([]),
  valid: listOf(shape({ game: count, side: oneOf("black", "white"), phases, ideas: listOf(text), link: text, at: time })),
  merge,
});

/** @param {Omit<Review, "at">} review */
export function keepReview({ game, side, phases, ideas, link }) {
  reviews.update((kept) => merge([{ game, side, phases, ideas, link, at: kept.find((other) => other.game === game)?.at ?? Date.now() }], kept));
}

/** @param {number} game */
export function forgetReview(game) {
  if (reviews.read().some((review) => review.game === game)) reviews.update((kept) => kept.filter((review) => review.game !== game));
}
