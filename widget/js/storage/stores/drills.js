/** How far the reader has come in each drill. */
import { below, latestOfEach, listOf, shape, text, time } from "../shapes.js";
import { Store } from "../store.js";

/**
 * @typedef {object} Skill
 * @property {string} drill
 * @property {number} level
 * @property {number} run Right answers in a row at that level.
 * @property {number} best The highest level at which an answer was right.
 * @property {number} at
 */

const number = below(2 ** 32);

/** @type {(mine: Skill[], theirs: Skill[]) => Skill[]} */
function merge(mine, theirs) {
  const all = [...mine, ...theirs];
  const bestAt = (/** @type {string} */ drill) => Math.max(...all.filter((skill) => skill.drill === drill).map(({ best }) => best));
  return latestOfEach(all, ({ drill }) => drill).map((skill) => ({ ...skill, best: bestAt(skill.drill) }));
}

export const drills = new Store({
  name: "drills",
  version: 1,
  empty: /** @type {Skill[]} */ ([]),
  valid: listOf(shape({ drill: text, level: number, run: number, best: number, at: time })),
  merge,
});

/** @param {Skill} skill */
export function keepSkill(skill) {
  drills.update((skills) => merge([skill], skills));
}
