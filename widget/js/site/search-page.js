// The search page: results as the reader types, with the query kept in the address.

/** @import { Entry, FoldedEntry } from "./search.js" */
import { excerpt, foldEntry, parseQuery, search } from "./search.js";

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
 * @param {string} tag
 * @param {object} properties
 */
function element(tag, properties) {
  return Object.assign(document.createElement(tag), properties);
}

/**
 * @param {Entry} entry
 * @param {RegExp[]} words
 */
function result(entry, words) {
  const item = document.createElement("li");
  const context = document.createElement("p");
  for (const { text, isMatch } of excerpt(entry, words)) {
    context.append(isMatch ? element("mark", { textContent: text }) : text);
  }
  item.append(
    element("a", { href: new URL(`./${entry.url}`, indexUrl).href, textContent: entry.title }),
    " ",
    element("span", { className: "eyebrow", textContent: entry.kind }),
    context,
  );
  return item;
}

/** @param {number} found */
function summary(found) {
  if (found === 0) return `Nothing matches “${field.value.trim()}”. Try fewer or shorter words.`;
  if (found > MOST_SHOWN) return `The best ${MOST_SHOWN} of ${found} results`;
  return found === 1 ? "1 result" : `${found} results`;
}

async function showResults() {
  const entries = await (loading ??= loadIndex()).catch(() => undefined);
  if (!entries) {
    loading = undefined;
    status.textContent = "The search index could not be loaded. Check your connection and try again.";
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
