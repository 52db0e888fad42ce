/** The drafts kept in this browser, and which of them this tab is working on. */
import { drafts, mergeDrafts } from "../storage/stores/drafts.js";
import { part } from "./parts.js";

/** @typedef {import("../storage/stores/drafts.js").Draft} Draft */

/** @type {Draft | undefined} As this tab last read or wrote it. */
let current;

/** The draft that this tab had before a reload, or on a fresh visit the latest. */
export function lastDraft() {
  const kept = drafts.read();
  const id = history.state?.draft;
  return id === undefined ? kept[0] : kept.find((draft) => draft.id === id);
}

/**
 * @param {Draft | undefined} draft Without one, the next save makes a new draft.
 * @param {string} [link] The address's fragment, where that still says what is on the desk.
 */
export function workOn(draft, link = "") {
  current = draft;
  history.replaceState({ ...history.state, draft: draft?.id ?? "" }, "", location.pathname + location.search + link);
}

/**
 * @param {string} title
 * @param {string} saved
 */
export function keep(title, saved) {
  drafts.update((kept) => {
    const stored = kept.find(({ id }) => id === current?.id);
    // If another tab has changed this draft meanwhile, both versions are kept.
    const id = stored && stored.at === current?.at ? stored.id : crypto.getRandomValues(new Uint32Array(2)).join("-");
    const draft = { id, title, state: JSON.parse(saved), at: Math.max(Date.now(), (kept[0]?.at ?? 0) + 1) };
    if (id === current?.id) current = draft;
    else workOn(draft);
    return mergeDrafts([draft], kept);
  });
}

/** @param {(draft: Draft) => void} open */
export function listDrafts(open) {
  const template = /** @type {HTMLTemplateElement} */ (part("draft-item"));
  const items = drafts.read().map((draft) => {
    const item = /** @type {DocumentFragment} */ (template.content.cloneNode(true));
    const [choose, discard] = item.querySelectorAll("button");
    const title = draft.title.trim() || "No title";
    const when = new Date(draft.at).toLocaleString([], { dateStyle: "medium", timeStyle: "short" });
    choose.firstElementChild?.append(title);
    choose.lastElementChild?.append(draft.id === current?.id ? "Open now" : when);
    choose.addEventListener("click", () => open(draft));
    discard.ariaLabel = `Discard ${title}`;
    discard.addEventListener("click", () => {
      if (!confirm(`Discard “${title}”? This cannot be undone.`)) return;
      drafts.update((kept) => kept.filter(({ id }) => id !== draft.id));
      listDrafts(open);
      part("close-dialog").focus();
    });
    return item;
  });
  part("drafts").replaceChildren(...items);
  part("draft-list").hidden = items.length === 0;
}
