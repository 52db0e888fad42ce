/** The scenario editor's page: connects its controls to the desk, and opens the first scenario. */
import init, { Editor } from "../../wasm/editor.js";
import { Desk } from "./desk.js";
import { insertInCaption, selectLine } from "./fields.js";
import { copy, download, isTextField, watchForFiles } from "./files.js";
import { part, textArea, write } from "./parts.js";
import { lastDraft, listDrafts } from "./shelf.js";

const dialog = /** @type {HTMLDialogElement} */ (part("dialog"));

init().then(start, () => write("loading", "The editor could not be loaded. Reload the page to try again."));

function start() {
  const desk = new Desk(Editor.blank());
  /** @type {Open} */
  const open = (make, origin, news) => {
    dialog.close();
    try {
      desk.open(make(), origin);
      write("news", news);
      return true;
    } catch (error) {
      write("news", `That could not be opened: ${error instanceof Error ? error.message : error}.`);
      return false;
    }
  };
  /** @param {import("./shelf.js").Draft} draft */
  const resume = (draft, news = "") => open(() => Editor.restore(JSON.stringify(draft.state)), draft, news);
  /** @type {(text: string, name: string) => void} */
  const openText = (text, name) => open(() => Editor.open(text, name), "file", `Opened ${name || "the pasted text"}.`);

  watchControls(desk, {
    new: () => open(Editor.blank, "blank", "This is a new scenario. Your earlier drafts are under Open."),
    open() {
      listDrafts((draft) => resume(draft, `Opened “${draft.title}”.`));
      dialog.showModal();
    },
    choose: () => part("file").click(),
    paste() {
      const pasted = textArea("pasted");
      if (!pasted.value.trim()) return pasted.focus();
      openText(pasted.value, "");
      pasted.value = "";
    },
    problems: () => part("problems").querySelector("button")?.click(),
    close: () => dialog.close(),
    copy: () => copy(desk.view.yaml, () => desk.turnTo("text")),
    download: () => download(desk.view),
  });
  watchForFiles(openText);
  addEventListener("hashchange", () => followLink(open));

  part("loading").hidden = true;
  part("editor").hidden = false;
  const draft = lastDraft();
  desk.turnTo("edit");
  if (followLink(open)) return;
  if (draft) resume(draft, part("news").textContent ?? "");
}

/** @typedef {(make: () => Editor, origin: Parameters<Desk["open"]>[1], news: string) => boolean} Open */

/**
 * Starts a new draft if the address has `#moves=` or `#board=`, and says whether it did.
 * @param {Open} open
 */
function followLink(open) {
  const link = new URLSearchParams(location.hash.slice(1));
  if (!link.has("moves") && !link.has("board")) return false;
  return open(() => Editor.linked(link.get("board") ?? "", link.get("moves") ?? ""), "link", "");
}

/**
 * @param {Desk} desk
 * @param {Record<string, (() => unknown) | undefined>} commands
 */
function watchControls(desk, commands) {
  const editor = part("editor");
  part("board").addEventListener("action", (event) => desk.act(/** @type {CustomEvent} */ (event).detail));
  editor.addEventListener("click", ({ target }) => {
    const button = target instanceof Element ? target.closest("button") : null;
    // A board reports its own controls.
    if (!button || button.ariaDisabled === "true" || button.closest("outflank-board")) return;
    const { action, command, pane, insert, line } = button.dataset;
    if (action) desk.act(action);
    if (command) commands[command]?.();
    if (pane) desk.turnTo(pane);
    if (insert) insertInCaption(insert);
    if (line) selectLine(Number(line));
  });
  editor.addEventListener("input", ({ target }) => {
    if (!(target instanceof HTMLInputElement || target instanceof HTMLTextAreaElement) || !target.name) return;
    desk.act(target.name, target.matches("[type=checkbox]:not(:checked)") ? "" : target.value);
  });
  addEventListener("keydown", (event) => {
    const key = (event.ctrlKey || event.metaKey) && !event.altKey ? event.key.toLowerCase() : "";
    if (dialog.open || isTextField(event.target) || (key !== "z" && key !== "y")) return;
    event.preventDefault();
    desk.act(key === "y" || event.shiftKey ? "redo" : "undo");
  });
  // Trying one's own exercise is no progress in the course.
  for (const name of ["outflank:exercise", "outflank:finished"]) {
    editor.addEventListener(name, (event) => event.stopPropagation());
  }
}
