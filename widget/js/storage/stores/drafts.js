/** The scenarios that were last worked on in the editor. */
import { isObject, latestOfEach, listOf, shape, text, time } from "../shapes.js";
import { Store } from "../store.js";

/**
 * @typedef {object} Draft
 * @property {string} id
 * @property {string} title
 * @property {object} state The scenario and the place in it, as the editor's module saves them.
 * @property {number} at When it was last changed.
 */

export const MOST_DRAFTS = 20;

/** @type {(mine: Draft[], theirs: Draft[]) => Draft[]} */
export const mergeDrafts = (mine, theirs) => latestOfEach([...mine, ...theirs], ({ id }) => id).slice(0, MOST_DRAFTS);

export const drafts = new Store({
  name: "drafts",
  version: 1,
  empty: /** @type {Draft[]} */ ([]),
  valid: listOf(shape({ id: text, title: text, state: isObject, at: time })),
  merge: mergeDrafts,
});
