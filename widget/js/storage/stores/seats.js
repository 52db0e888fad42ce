/** What the match server knows a person by. Whoever holds a seat's token can move for its player. */
import { flag, latestOfEach, listOf, shape, text, time } from "../shapes.js";
import { Store } from "../store.js";

/**
 * @typedef {object} Seat
 * @property {string} token
 * @property {string} game
 * @property {string | null} code That of the invitation which led to it, as its host or its guest.
 * @property {boolean} playing False while the invitation is open.
 * @property {number} at
 */

export const seats = new Store({
  name: "seats",
  version: 2,
  empty: /** @type {Seat[]} */ ([]),
  valid: listOf(shape({ token: text, game: text, code: (code) => code === null || text(code), playing: flag, at: time })),
  merge: (mine, theirs) => latestOfEach([...mine, ...theirs], ({ token }) => token),
  upgrade: (data) => /** @type {object[]} */ (data).map((seat) => ({ ...seat, code: null, playing: true })),
});

/** The name that all tabs give the server, which never pairs a name with itself. */
export const visitor = new Store({
  name: "visitor",
  version: 1,
  empty: { name: "", at: 0 },
  valid: shape({ name: text, at: time }),
  merge: (mine, theirs) => (theirs.at > mine.at ? theirs : mine),
});
