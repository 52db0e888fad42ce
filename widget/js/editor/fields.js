/** Keeps the form's fields, and the focus among them, in step with the scenario. */
import { part, textArea } from "./parts.js";

/** Patching sets attributes, which a field stops following once it has been touched. */
export function refreshFields() {
  for (const field of part("editor").querySelectorAll("[data-typing], [data-choice]")) {
    if (!(field instanceof HTMLInputElement || field instanceof HTMLTextAreaElement)) continue;
    if (field instanceof HTMLInputElement && field.dataset.choice) field.checked = field.defaultChecked;
    else if (field.value !== field.defaultValue) field.value = field.defaultValue;
  }
}

/**
 * Moves the focus to a fold's button, or to the field of a key such as `expect.flips`, or else to the nearest thing.
 * @param {string} key
 */
export function focusField(key) {
  const form = part("form");
  const owners = [...form.querySelectorAll("[data-field]")];
  const owner = owners.findLast((field) => `${key}.`.startsWith(`${field.getAttribute("data-field")}.`));
  const fold = form.querySelector(`[aria-expanded][data-action="${CSS.escape(key)}"]`);
  const target =
    key === "board"
      ? part("board").querySelector("[data-square][tabindex='0']")
      : (fold ?? owner?.querySelector("input:checked, [data-typing]") ?? form.querySelector("h2"));
  if (!(target instanceof HTMLElement)) return;
  target.focus({ preventScroll: true });
  (key === "board" ? part("board") : target).scrollIntoView({ block: key === "board" ? "nearest" : "center" });
}

/**
 * Types words into the caption, where its caret was.
 * @param {string} words
 */
export function insertInCaption(words) {
  const caption = part("form").querySelector("[data-field=say] textarea");
  if (!(caption instanceof HTMLTextAreaElement)) return;
  caption.setRangeText(words, caption.selectionStart, caption.selectionEnd, "end");
  caption.focus();
  caption.dispatchEvent(new Event("input", { bubbles: true }));
}

/** @param {number} number Counted from 1. */
export function selectLine(number) {
  const text = textArea("yaml");
  const lines = text.value.split("\n");
  const start = lines.slice(0, number - 1).reduce((sum, line) => sum + line.length + 1, 0);
  // A text area scrolls to its caret on gaining the focus, but not to a selection.
  text.setSelectionRange(start, start);
  text.focus();
  text.setSelectionRange(start, start + (lines[number - 1]?.length ?? 0));
}
