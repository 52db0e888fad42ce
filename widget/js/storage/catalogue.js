/** Every store there is. The privacy page shows this list, and backups are made from it. */
import { mistakes, MOST_MISTAKES } from "./stores/mistakes.js";

/**
 * @typedef {object} Listing
 * @property {import("./store.js").Store<any>} store
 * @property {string} purpose
 * @property {string} kept For how long.
 * @property {boolean} [secret] Left out of exports, and never imported.
 */

/** @type {Listing[]} */
export const CATALOGUE = [
  {
    store: mistakes,
    purpose: "Positions from your reviewed games in which there was a better move, to practise later.",
    kept: `The latest ${MOST_MISTAKES}, until you erase them.`,
  },
];
