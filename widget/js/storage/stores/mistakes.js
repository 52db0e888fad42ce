/** Positions in which the review found a better move, kept to be practised. */
import { count, latestOfEach, listOf, oneOf, optional, shape, text, time } from "../shapes.js";
import { Store } from "../store.js";

/**
 * @typedef {object} Mistake
 * @property {string} position 64 of `X`, `O` and `-`, then the side to move.
 * @property {string} wrong The move that was played.
 * @property {string[]} right
 * @property {{ id: string, arguments: unknown[] }} [reason] The coach's message, in no language.
 * @property {string} [sentence] In place of a reason, what version 1 had put into English.
 * @property {number} [game] A checksum of the game that it is from, since version 2.
 * @property {string} lesson A path from the site's root, or empty.
 * @property {number} at When it was found.
 *
 * @typedef {Required<Pick<Mistake, "position" | "wrong" | "right" | "reason" | "lesson">>} Found
 */

export const MOST_MISTAKES = 200;

/** @type {(first: import("../shapes.js").Check, second: import("../shapes.js").Check) => import("../shapes.js").Check} */
const pair = (first, second) => (value) => Array.isArray(value) && value.length === 2 && first(value[0]) && second(value[1]);

/** @type {import("../shapes.js").Check} As `outflank-words` writes one. */
const message = (value) => shape({ id: text, arguments: listOf(pair(text, argument)) })(value);

/** @type {import("../shapes.js").Check} */
const argument = (value) => {
  const list = pair(oneOf("And", "Or", "Commas", "Sentences"), listOf(argument));
  const kinds = Object.entries({ Number: Number.isSafeInteger, Text: text, Phrase: message, List: list });
  return Object.keys(Object(value)).length === 1 && kinds.some(([kind, check]) => shape({ [kind]: check })(value));
};

const record = shape({ position: text, wrong: text, right: listOf(text), game: optional(count), lesson: text, at: time });
const explanations = [shape({ reason: message }), shape({ reason: oneOf(undefined), sentence: text })];

/** @type {(mine: Mistake[], theirs: Mistake[]) => Mistake[]} */
const merge = (mine, theirs) => latestOfEach([...mine, ...theirs], ({ position }) => position).slice(0, MOST_MISTAKES);

export const mistakes = new Store({
  name: "mistakes",
  version: 2,
  empty: /** @type {Mistake[]} */ ([]),
  valid: listOf((value) => record(value) && explanations.some((check) => check(value))),
  // English cannot be turned back into a message, so a record of version 1 keeps its sentence.
  upgrade: (data) => data,
  merge,
});

/**
 * Makes these the only mistakes that are kept of one game. A position that is already kept stays with
 * the game that it came from, so that taking this game's away again cannot take another game's.
 * @param {number} game
 * @param {Found[]} found
 */
export function keepMistakes(game, found) {
  /** @type {(mistake: { position: string }, among: { position: string }[]) => boolean} */
  const isAmong = ({ position }, among) => among.some((other) => other.position === position);
  /** @type {(mistake: Mistake) => Mistake} Version 1's English goes once the mistake is found again. */
  const reasoned = (mistake) => {
    const again = found.find(({ position, wrong }) => position === mistake.position && wrong === mistake.wrong);
    return again ? { ...again, game: mistake.game, at: mistake.at } : mistake;
  };
  if (found.length === 0 && !mistakes.read().some((mistake) => mistake.game === game)) return;
  mistakes.update((kept) => {
    const staying = kept.filter((mistake) => mistake.game !== game || isAmong(mistake, found));
    const fresh = found.filter((mistake) => !isAmong(mistake, staying));
    return merge(fresh.map((mistake) => ({ ...mistake, game, at: Date.now() })), staying.map(reasoned));
  });
}

/**
 * Keeps one that the reader has asked for. It belongs to no game, so no change of colour takes it away.
 * @param {Found} found
 */
export function keepMistake(found) {
  mistakes.update((kept) => merge([{ ...found, at: Date.now() }], kept));
}
