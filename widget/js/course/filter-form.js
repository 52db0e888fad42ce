/** A form whose choices narrow a list. The address keeps them, so a filtered list can be shared. */
import rows from "../../words/filters.ftl.js";
import { fold, parseQuery } from "../site/search.js";
import { speaker } from "../words.js";

/** @typedef {{ text: string, tags: string[], exercises: number }} Card */

export const say = speaker(rows);

/**
 * @param {HTMLFormElement} form
 * @param {(isWanted: ((card: Card) => boolean) | undefined) => void} narrow Given no test while nothing is chosen.
 */
export function followChoices(form, narrow) {
  const apply = () => {
    const choices = [...new FormData(form)].map(([name, value]) => [name, String(value)]).filter(([, value]) => value.trim());
    const tests = choices.map(([name, value]) => testFor(name, value));
    narrow(tests.length > 0 ? (card) => tests.every((passes) => passes(card)) : undefined);
    return String(new URLSearchParams(choices));
  };
  for (const [name, value] of new URLSearchParams(location.search)) {
    const field = form.elements.namedItem(name);
    if (field instanceof HTMLInputElement && field.type === "checkbox") field.checked = true;
    else if (field instanceof HTMLInputElement || field instanceof HTMLSelectElement) field.value = value;
  }
  apply();
  form.addEventListener("submit", (event) => event.preventDefault());
  form.addEventListener("input", () => {
    const address = new URL(location.href);
    address.search = apply();
    history.replaceState(history.state, "", address);
  });
}

/**
 * @param {HTMLFormElement} form
 * @param {string} words
 */
export function report(form, words) {
  form.querySelector("[data-count]")?.replaceChildren(words);
}

/**
 * @param {string} name
 * @param {string} value
 * @returns {(card: Card) => boolean}
 */
function testFor(name, value) {
  if (name === "exercises") return ({ exercises }) => exercises > 0;
  if (name !== "words") return ({ tags }) => tags.includes(value);
  const words = parseQuery(value);
  return ({ text, tags }) => {
    const folded = fold([text, ...tags].join(" "));
    return words.every((word) => folded.search(word) >= 0);
  };
}
