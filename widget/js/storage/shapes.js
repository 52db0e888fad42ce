/** Small pieces to build a store's `valid` and `merge` from. */

/** @typedef {(value: unknown) => boolean} Check */

/** @type {Check} */
export const text = (value) => typeof value === "string";

/** @type {Check} */
export const flag = (value) => typeof value === "boolean";

/** @type {Check} A whole number from zero up. */
export const count = (value) => Number.isSafeInteger(value) && Number(value) >= 0;

/** @type {(limit: number) => Check} */
export const below = (limit) => (value) => count(value) && Number(value) < limit;

/** @type {Check} Milliseconds since 1970, within what a `Date` can hold. */
export const time = (value) => count(value) && Number(value) <= 8.64e15;

/** @type {(...choices: unknown[]) => Check} */
export const oneOf =
  (...choices) =>
  (value) =>
    choices.includes(value);

/** @type {(check: Check) => Check} */
export const optional = (check) => (value) => value === undefined || check(value);

/** @type {(check: Check) => Check} */
export const listOf = (check) => (value) => Array.isArray(value) && value.every(check);

/**
 * @param {unknown} value
 * @returns {value is Record<string, unknown>}
 */
export const isObject = (value) => typeof value === "object" && value !== null && !Array.isArray(value);

/** @type {(check: Check) => Check} An object with any keys. */
export const mapOf = (check) => (value) => isObject(value) && Object.values(value).every(check);

/** @type {(fields: Record<string, Check>) => Check} */
export const shape = (fields) => (value) =>
  isObject(value) && Object.entries(fields).every(([name, check]) => check(value[name]));

/**
 * One entry for each identity, the latest first. Of two from the same moment, the first given stays.
 * @template {{ at: number }} Entry
 * @param {Entry[]} entries
 * @param {(entry: Entry) => string} identity
 */
export function latestOfEach(entries, identity) {
  const seen = new Set();
  return entries
    .toSorted((one, other) => other.at - one.at)
    .filter((entry) => !seen.has(identity(entry)) && seen.add(identity(entry)));
}
