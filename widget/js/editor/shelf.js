/**
 * Where this tab's scenario is kept. One that has been changed is a draft in the browser's store.
 * One that is only looked at stays in the tab's history entry, which is enough for a reload.
 */
import { drafts, mergeDrafts } from "../storage/stores/drafts.js";

/**
 * @typedef {import("../storage/stores/drafts.js").State} State
 * @typedef {{ id: string, at: number }} Stamp A draft, as this tab last read or wrote it.
 * @typedef {{ state: State, stamp: Stamp | null }} Sheet
 */

/** @type {Sheet | undefined} */
let current;
/** @type {Sheet | undefined} */
let previous;
let isStored = false;

export const openId = () => current?.stamp?.id;
export const previousSheet = () => previous;

/** @type {(draft: import("../storage/stores/drafts.js").Draft) => Sheet} */
export const sheetOf = ({ id, at, state }) => ({ state, stamp: { id, at } });

/**
 * What this tab had before a reload, or on a fresh visit the latest draft.
 * @returns {Sheet | undefined}
 */
export function lastSheet() {
  const entry = history.state?.editor;
  if (entry?.state) return entry;
  const draft = drafts.read().find(({ id }) => !entry || id === entry.id);
  return draft && sheetOf({ ...draft, state: { ...draft.state, cursor: entry?.cursor ?? draft.state.cursor } });
}

/** @param {Sheet} sheet */
export function begin({ state, stamp }) {
  [previous, current] = [current, { state, stamp }];
  isStored = drafts.read().some(({ id }) => id === stamp?.id);
  remember();
}

/** @param {number[]} cursor */
export function moveTo(cursor) {
  if (current) current.state.cursor = cursor;
  remember();
}

/**
 * Stores a change, and says whether it had to become a new draft because another tab got there first.
 * @param {string} title
 * @param {State} state
 */
export function keep(title, state) {
  const stamp = current?.stamp;
  let isFork = false;
  isStored = drafts.update((kept) => {
    const stored = kept.find(({ id }) => id === stamp?.id);
    isFork = stored !== undefined && stored.at !== stamp?.at;
    const id = stored && !isFork ? stored.id : crypto.getRandomValues(new Uint32Array(2)).join("-");
    const draft = { id, title, state, at: Math.max(Date.now(), (kept[0]?.at ?? 0) + 1) };
    current = sheetOf(draft);
    return mergeDrafts([draft], kept);
  });
  remember();
  return isFork;
}

/** What the entry holds, as JSON. Safari limits how often it may be written, so typing must not. */
let remembered = "";

function remember() {
  const editor = isStored ? { id: openId(), cursor: current?.state.cursor } : current;
  if (JSON.stringify(editor) === remembered && history.state?.editor) return;
  try {
    // A link in the address would be followed again after a reload.
    history.replaceState({ ...history.state, editor }, "", location.pathname + location.search);
    remembered = JSON.stringify(editor);
  } catch {
    // The next change will try again.
  }
}
