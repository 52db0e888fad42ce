/** The tokens that win back a seat in an online match. Whoever holds one can move for its player. */
import { latestOfEach, listOf, shape, text, time } from "../shapes.js";
import { Store } from "../store.js";

/** @typedef {{ token: string, game: string, at: number }} Seat */

export const seats = new Store({
  name: "seats",
  version: 1,
  empty: /** @type {Seat[]} */ ([]),
  valid: listOf(shape({ token: text, game: text, at: time })),
  merge: (mine, theirs) => latestOfEach([...mine, ...theirs], ({ token }) => token),
});
