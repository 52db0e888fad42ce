// The search page: results as the reader types, with the query kept in the address.

/** @import { Entry, FoldedEntry } from "./search.js" */
import rows from "../../words/search.ftl.js";
import { element } from "../dom.js";
import { speaker } from "../words.js";
import { excerpt, foldEntry, parseQuery, search } from "./search.js";

const say = speaker(rows);
const MOST_SHOWN = 40;

const form = /** @type {HTMLFormElement} */ (document.querySelector(".search"));
const field = /** @type {HTMLInputElement} */ (form.querySelector("input"));
const status = /** @type {HTMLElement} */ (document.querySelector(".search-status"));
const list = /** @type {HTMLElement} */ (document.querySelector(".search-results"));
const indexUrl = new URL(form.dataset.index ?? "", location.href);

/** @type {Promise<FoldedEntry[]> | undefined} */
let loading;

async function loadIndex() {
  const response = await fetch(indexUrl);
  if (!response.ok) throw new Error(response.statusText);
  return (await response.json()).entries.map(foldEntry);
}

/**
 * @param {Entry} entry
 * @param {RegExp[]} words
 */
function result(entry, words) {
  const link = element("a", { href: new URL(`./${entry.url}`, indexUrl).href }, entry.title);
  const pieces = excerpt(entry, words).map(({ text, isMatch }) => (isMatch ? element("mark", {}, text) : text));
  return element("li", {}, link, " ", element("span", { class: "eyebrow" }, entry.label ?? entry.kind), element("p", {}, ...pieces));
}

/** @param {number} found */
function summary(found) {
  if (found === 0) return say("search-nothing", { query: field.value.trim() });
  return found > MOST_SHOWN ? say("search-best", { shown: MOST_SHOWN, found }) : say("search-found", { found });
}

async function showResults() {
  const entries = await (loading ??= loadIndex()).catch(() => undefined);
  if (!entries) {
    loading = undefined;
    status.textContent = say("search-not-loaded");
    return;
  }
  const words = parseQuery(field.value);
  const found = search(entries, words);
  list.replaceChildren(...found.slice(0, MOST_SHOWN).map((entry) => result(entry, words)));
  status.textContent = words.length > 0 ? summary(found.length) : "";
}

field.value ||= new URLSearchParams(location.hash.slice(1)).get("q") ?? "";
field.addEventListener("input", () => {
  // After `#`, the query is never sent to the host.
  history.replaceState(null, "", `#${new URLSearchParams({ q: field.value })}`);
  showResults();
});
form.addEventListener("submit", (event) => {
  event.preventDefault();
  list.querySelector("a")?.focus();
});
showResults();
