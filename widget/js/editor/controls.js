/** Turns what the author does outside the board into actions. */
import { OutflankBoard } from "../board/element.js";
import { guardAgainstDoubleTaps } from "../double-tap.js";
import { isTextField, part } from "./parts.js";

/**
 * Whether it is a button that throws something away, or that vanishes from over other controls.
 * @param {EventTarget | null} target
 */
const isCostly = (target) =>
  target instanceof Element && target.closest("[data-destructive], dialog button, .editor-news button") !== null;

/** @param {(action: string) => void} press */
export function watchControls(press) {
  const editor = part("editor");
  let wasCostly = false;
  guardAgainstDoubleTaps(editor, (target) => wasCostly || isCostly(target));
  editor.addEventListener("click", ({ target }) => (wasCostly = isCostly(target)), { capture: true });
  editor.addEventListener("click", (event) => {
    // A board has answered its own control by now, and may have taken it out of the page.
    if (event.composedPath().some((node) => node instanceof OutflankBoard)) return;
    const button = event.target instanceof Element ? event.target.closest("button") : null;
    if (!button?.dataset.action || button.matches("[aria-disabled=true]")) return;
    editor.style.minHeight = "";
    press(button.dataset.action);
  });
  editor.addEventListener("input", (event) => {
    const { target } = event;
    if (!(target instanceof HTMLInputElement || target instanceof HTMLTextAreaElement)) return;
    const { choice, typing, pasting = typing } = target.dataset;
    const isPaste = event instanceof InputEvent && event.inputType === "insertFromPaste";
    if (choice) holdStill(target, () => press(choice));
    else if (typing) press((isPaste ? pasting : typing) + target.value);
  });
  addEventListener("keydown", (event) => {
    const key = (event.ctrlKey || event.metaKey) && !event.altKey ? event.key.toLowerCase() : "";
    if (event.repeat && event.key === "Enter" && isCostly(event.target)) event.preventDefault();
    if (part("dialog").hasAttribute("open") || isTextField(event.target) || (key !== "z" && key !== "y")) return;
    event.preventDefault();
    press(key === "y" || event.shiftKey ? "redo" : "undo");
  });
  // Trying one's own exercise is no progress in the course.
  for (const name of ["outflank:exercise", "outflank:finished"]) {
    editor.addEventListener(name, (event) => event.stopPropagation());
  }
}

/**
 * Keeps a control under the finger while the form around it grows or shrinks.
 * @param {Element} control
 * @param {() => void} change
 */
function holdStill(control, change) {
  const [editor, { top }] = [part("editor"), control.getBoundingClientRect()];
  editor.style.minHeight = `${editor.offsetHeight}px`;
  change();
  if (control.isConnected) scrollBy({ top: control.getBoundingClientRect().top - top, behavior: "instant" });
}
