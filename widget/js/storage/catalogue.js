/** Every store there is. The privacy page shows this list, and backups are made from it. */
import { drafts, MOST_DRAFTS } from "./stores/drafts.js";
import { games, MOST_FINISHED, MOST_SCORES, MOST_UNFINISHED, scores, settings } from "./stores/games.js";
import { mistakes, MOST_MISTAKES } from "./stores/mistakes.js";
import { MOST_CARDS, practice } from "./stores/practice.js";
import { progress } from "./stores/progress.js";
import { seats } from "./stores/seats.js";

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
    store: progress,
    purpose: "The boards that you have finished in each lesson, when you did, and the exercises that you have solved.",
    kept: "Until you erase it.",
  },
  {
    store: practice,
    purpose: "The exercises that you missed, and when each comes back for practice.",
    kept: `The latest ${MOST_CARDS}, until you erase them.`,
  },
  {
    store: games,
    purpose: "Your games against the computer, at one board and by link, so that they can be resumed.",
    kept: `The latest ${MOST_UNFINISHED} unfinished and ${MOST_FINISHED} finished, until you discard or erase them.`,
  },
  {
    store: scores,
    purpose: "Your finished games against the computer: date, level, colour, moves, and whether you had help.",
    kept: `The latest ${MOST_SCORES}, until you erase them.`,
  },
  {
    store: settings,
    purpose: "The colour and the level that you last chose.",
    kept: "Until you erase it.",
  },
  {
    store: seats,
    purpose: "A random token for each online match or invitation, which gives you your seat back.",
    kept: "Until the match ends or, if you were away then, until you next open the play page.",
    secret: true,
  },
  {
    store: mistakes,
    purpose: "Positions from your reviewed games in which there was a better move, to practise later.",
    kept: `The latest ${MOST_MISTAKES}, until you erase them.`,
  },
  {
    store: drafts,
    purpose: "The scenarios that you worked on in the editor.",
    kept: `The latest ${MOST_DRAFTS}, until you discard or erase them.`,
  },
];
