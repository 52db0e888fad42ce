/** The scenario editor's page: opens the first scenario, and does what the module asks. */
import init, { open } from "../../wasm/editor.js";
import rows from "../../words/editor.ftl.js";
import { OutflankBoard } from "../board/element.js";
import { Bridge } from "../bridge.js";
import { speaker } from "../words.js";
import { WORDS } from "./catalogue.js";
import { watchControls } from "./controls.js";
import { listDrafts } from "./draft-list.js";
import { focusField, insertInCaption, selectLine } from "./fields.js";
import { copy, download, watchForFiles } from "./files.js";
import { show } from "./panes.js";
import { part, textArea } from "./parts.js";
import { Prover } from "./prover.js";
import { begin, keep, lastSheet, moveTo, previousSheet, sheetOf } from "./shelf.js";

/**
 * @typedef {import("./shelf.js").Sheet} Sheet
 * @typedef {import("./files.js").FileNews | "started" | "forked" | "readerFailed" | { link: string }
 *   | { stored: Sheet & { asked: boolean } } | { performed: [string, object | null] }} News
 * @typedef {({ kind: "opened" } & Sheet) | { kind: "changed", title: string, state: Sheet["state"] }
 *   | { kind: "moved", cursor: number[] } | { kind: "show", pane: string, reader: string, game: string }
 *   | { kind: "prove", check: string | null, offers: string | null } | { kind: "focus", on: string }
 *   | { kind: "selectLine", line: number } | { kind: "insert" | "copy", text: string }
 *   | { kind: "download", name: string, text: string } | { kind: "browse" | "return" }} Effect
 */

const say = speaker(rows);
const dialog = /** @type {HTMLDialogElement} */ (part("dialog"));

init().then(start, () => (part("loading").textContent = say("editor-not-loaded")));

function start() {
  const board = part("board");
  if (!(board instanceof OutflankBoard)) return;
  const page = open(document.documentElement.dataset.root ?? "", part("editor").dataset.strict, WORDS);
  /** @type {Bridge<News, Effect>} */
  const bridge = new Bridge(page, board, (effects) => effects.forEach(perform));
  /** @param {News} news */
  const hear = (news) => bridge.hear(news);
  /** @type {(sheet: Sheet | undefined, asked: boolean) => void} */
  const resume = (sheet, asked) => sheet && hear({ stored: { ...sheet, asked } });
  // Two, so that a long search for offers never holds up the check.
  const [checker, offerer] = [0, 1].map(() => new Prover((task, findings) => hear({ performed: [task, findings] })));

  /** @param {Effect} effect */
  function perform(effect) {
    switch (effect.kind) {
      case "opened":
        dialog.close();
        textArea("pasted").value = "";
        return begin(effect);
      case "changed":
        return keep(effect.title, effect.state) && hear("forked");
      case "moved":
        return moveTo(effect.cursor);
      case "show":
        return show(effect, () => hear("readerFailed"));
      case "prove":
        checker.want(effect.check);
        return offerer.want(effect.offers);
      case "focus":
        return focusField(effect.on);
      case "selectLine":
        return selectLine(effect.line);
      case "insert":
        return insertInCaption(effect.text);
      case "copy":
        return copy(effect.text, hear);
      case "download":
        return download(effect.name, effect.text);
      case "return":
        return resume(previousSheet(), true);
      case "browse":
        listDrafts((draft) => resume(sheetOf(draft), true));
        return dialog.showModal();
    }
  }

  watchControls((action) => bridge.press(action));
  watchForFiles(hear);
  part("close").addEventListener("click", () => dialog.close());
  addEventListener("popstate", () => history.state?.editor && resume(lastSheet(), false));
  addEventListener("hashchange", () => isLink(location.hash) && hear({ link: location.hash }));

  part("loading").hidden = true;
  part("editor").hidden = false;
  const [link, sheet] = [location.hash, lastSheet()];
  hear("started");
  if (isLink(link)) hear({ link });
  else resume(sheet, false);
}

/** @param {string} hash Any other names an element, as "Skip to the text" does. */
function isLink(hash) {
  return hash.includes("=");
}
