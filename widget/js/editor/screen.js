/** Puts a view on the page, in whichever of the three panes is open. */
import { OutflankBoard } from "../board/element.js";
import { patchChildren } from "../board/patch.js";
import { focusField, patchFields } from "./fields.js";
import { part, textArea, write } from "./parts.js";

/** @typedef {import("./parts.js").View} View */

let shownReader = "";

/**
 * @param {View} view
 * @param {string} pane `edit`, `reader` or `text`.
 */
export function show(view, pane) {
  const focused = document.activeElement;
  for (const tab of part("tabs").querySelectorAll("button")) {
    tab.ariaPressed = String(tab.dataset.pane === pane);
    tab.ariaDisabled = String(!view.hasForm && tab.dataset.pane !== "text");
    part(`${tab.dataset.pane}-pane`).hidden = tab.dataset.pane !== pane;
  }
  part("undo").ariaDisabled = String(!view.canUndo);
  part("redo").ariaDisabled = String(!view.canRedo);
  part("editor").dataset.state = view.state;
  write("verdict", view.verdict);
  if (view.state !== "checking") write("spoken-verdict", view.verdict);
  if (view.state !== "checking") part("first-problem").hidden = view.textProblems === "";
  write("caution", view.caution);

  patchChildren(part("outline"), view.outline);
  revealCurrentStep();
  const board = part("board");
  if (board instanceof OutflankBoard) board.show(view.board);
  patchFields(part("form"), view.form);
  if (textArea("yaml").value !== view.yaml) textArea("yaml").value = view.yaml;
  patchChildren(part("problems"), pane === "text" ? view.textProblems : view.problems);
  part("problem-list").hidden = part("problems").childElementCount === 0;
  showReader(view, pane === "reader");

  // A control that has gone leaves the focus nowhere.
  if (document.activeElement === document.body && focused !== document.body) focusField("heading");
}

/** @type {Element | null} */
let revealed = null;

function revealCurrentStep() {
  const strip = part("outline");
  const current = strip.querySelector("li:has([aria-current])");
  if (current instanceof HTMLElement && current !== revealed) {
    strip.scrollLeft = current.offsetLeft - (strip.clientWidth - current.offsetWidth) / 2;
  }
  revealed = current;
}

/**
 * The very markup and scripts that a lesson page gets.
 * @param {View} view
 * @param {boolean} isOpen
 */
function showReader({ reader, game, state }, isOpen) {
  const html = isOpen ? reader : "";
  part("reader-waits").hidden = html !== "" || state === "checking";
  if (html === shownReader) return;
  part("reader").innerHTML = shownReader = html;
  if (!html) return;
  const lesson = game === "checkers" ? import("../checkers-lesson.js") : import("../lesson.js");
  lesson.then(
    ({ wake }) => wake(part("reader")),
    () => write("news", "The reader's board could not be loaded. Reload the page to try again."),
  );
}
