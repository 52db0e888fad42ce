/** The scenarios that were changed in the editor. Only their author ever discards one. */
import { isObject, latestOfEach, listOf, shape, text, time } from "../shapes.js";
import { Store } from "../store.js";

/**
 * A scenario as the editor's module saves it: its JSON, the place in it, and its history.
 * @typedef {{ draft: string, cursor: number[], undo: unknown[], redo: unknown[] }} State
 */

/**
 * @typedef {object} Draft
 * @property {string} id
 * @property {string} title
 * @property {State} state
 * @property {number} at When it was last changed.
 */

/** Older drafts go without their histories, which take far more room than they do. */
const MOST_HISTORIES = 20;

/** @type {(mine: Draft[], theirs: Draft[]) => Draft[]} */
export const mergeDrafts = (mine, theirs) =>
  latestOfEach([...mine, ...theirs], ({ id }) => id).map((draft, index) =>
    index < MOST_HISTORIES ? draft : { ...draft, state: { ...draft.state, undo: [], redo: [] } },
  );

const state = shape({ draft: text, cursor: Array.isArray, undo: Array.isArray, redo: Array.isArray });

/** @param {any} first A draft of version 1, which had no history. */
function upgraded(first) {
  if (!isObject(first.state)) return first;
  const { cursor = [], ...draft } = first.state;
  return { ...first, state: { draft: JSON.stringify(draft), cursor, undo: [], redo: [] } };
}

export const drafts = new Store({
  name: "drafts",
  version: 2,
  empty: /** @type {Draft[]} */ ([]),
  valid: listOf(shape({ id: text, title: text, state, at: time })),
  merge: mergeDrafts,
  upgrade: (data, version) => version === 1 && Array.isArray(data) && data.map(upgraded),
});
