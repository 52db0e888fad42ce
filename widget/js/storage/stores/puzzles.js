/** Each packed puzzle's first attempt, from which the rating is worked out, and the dates of the streak. */
import { below, listOf, oneOf, shape, text, time } from "../shapes.js";
import { Store } from "../store.js";

/**
 * @typedef {object} Attempt
 * @property {string} id
 * @property {number} rating The puzzle's, as it was then.
 * @property {string[]} themes
 * @property {"solved" | "missed" | "helped"} outcome
 * @property {number} at
 *
 * @typedef {object} Puzzles
 * @property {Attempt[]} attempts The oldest first.
 * @property {number[]} days The local dates on which something was solved, as days since 1970.
 * @property {number[]} dailies The dates whose daily puzzle was done.
 */

export const MOST_ATTEMPTS = 10_000;

const attempt = shape({ id: text, rating: below(10_000), themes: listOf(text), outcome: oneOf("solved", "missed", "helped"), at: time });
const dates = listOf(below(2 ** 31));

/** @type {(some: number[], others: number[]) => number[]} */
const union = (some, others) => [...new Set([...some, ...others])].sort((one, other) => one - other);

/** @type {(mine: Puzzles, theirs: Puzzles) => Puzzles} Of two attempts at one puzzle, the earlier stands. */
function merge(mine, theirs) {
  const seen = new Set();
  const attempts = [...mine.attempts, ...theirs.attempts].sort((one, other) => one.at - other.at).filter(({ id }) => !seen.has(id) && seen.add(id));
  return { attempts: attempts.slice(-MOST_ATTEMPTS), days: union(mine.days, theirs.days), dailies: union(mine.dailies, theirs.dailies) };
}

export const puzzles = new Store({
  name: "puzzles",
  version: 1,
  empty: /** @type {Puzzles} */ ({ attempts: [], days: [], dailies: [] }),
  valid: shape({ attempts: listOf(attempt), days: dates, dailies: dates }),
  merge,
});

/** @param {Partial<Puzzles>} news */
export function addToPuzzles(news) {
  puzzles.update((known) => merge(known, { ...puzzles.definition.empty, ...news }));
}
