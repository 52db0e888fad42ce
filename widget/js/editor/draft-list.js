/** The list of drafts in the Open dialog. */
import rows from "../../words/editor.ftl.js";
import { dateAndTime } from "../dates.js";
import { drafts, mergeDrafts } from "../storage/stores/drafts.js";
import { speaker } from "../words.js";
import { part } from "./parts.js";
import { openId } from "./shelf.js";

/** @typedef {import("../storage/stores/drafts.js").Draft} Draft */

const say = speaker(rows);

/** @param {(draft: Draft) => void} open */
export function listDrafts(open) {
  const items = drafts.read().map((draft) => item(draft, open));
  part("drafts").replaceChildren(...items);
  part("draft-list").hidden = items.length === 0;
}

/**
 * A discarded draft keeps its row while the dialog is open, so that it can be brought back.
 * @param {Draft} draft
 * @param {(draft: Draft) => void} open
 */
function item(draft, open) {
  const template = /** @type {HTMLTemplateElement} */ (part("draft-item"));
  const row = /** @type {DocumentFragment} */ (template.content.cloneNode(true));
  const [choose, discard] = row.querySelectorAll("button");
  const [name, note] = choose.children;
  const title = draft.title.trim() || say("editor-no-title");
  const when = dateAndTime(draft.at);
  const latest = () => drafts.read().find(({ id }) => id === draft.id) ?? draft;

  /** @param {boolean} isDiscarded */
  function label(isDiscarded) {
    choose.disabled = isDiscarded;
    name.textContent = title;
    note.textContent = isDiscarded ? say("editor-draft-discarded") : draft.id === openId() ? say("editor-draft-open") : when;
    discard.textContent = isDiscarded ? say("editor-bring-back") : say("editor-discard");
    const spoken = isDiscarded ? say("editor-bring-back-label", { title }) : say("editor-discard-label", { title });
    discard.setAttribute("aria-label", spoken);
  }

  choose.addEventListener("click", () => open(latest()));
  discard.addEventListener("click", () => {
    draft = latest();
    drafts.update((kept) => (choose.disabled ? mergeDrafts(kept, [draft]) : kept.filter(({ id }) => id !== draft.id)));
    label(!choose.disabled);
  });
  label(false);
  return row;
}
