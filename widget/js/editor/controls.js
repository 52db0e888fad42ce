/** Turns what the author does outside the board into actions. */
import { isTextField, part } from "./parts.js";

/** Two presses this near in time and place are one double tap. Phones do not count them in `detail`. */
const DOUBLE_MS = 500;
const DOUBLE_PIXELS = 24;

/** @param {(action: string) => void} press */
export function watchControls(press) {
  const editor = part("editor");
  guardDestructiveButtons();
  editor.addEventListener("click", ({ target }) => {
    const button = target instanceof Element ? target.closest("button") : null;
    // A board reports its own controls.
    if (!button?.dataset.action || button.matches("[aria-disabled=true], outflank-board *")) return;
    press(button.dataset.action);
  });
  editor.addEventListener("input", (event) => {
    const { target } = event;
    if (!(target instanceof HTMLInputElement || target instanceof HTMLTextAreaElement)) return;
    const { choice, typing, pasting = typing } = target.dataset;
    const isPaste = event instanceof InputEvent && event.inputType === "insertFromPaste";
    if (choice) press(choice);
    else if (typing) press((isPaste ? pasting : typing) + target.value);
  });
  addEventListener("keydown", (event) => {
    const key = (event.ctrlKey || event.metaKey) && !event.altKey ? event.key.toLowerCase() : "";
    if (event.repeat && event.key === "Enter" && isDestructive(event.target)) event.preventDefault();
    if (part("dialog").hasAttribute("open") || isTextField(event.target) || (key !== "z" && key !== "y")) return;
    event.preventDefault();
    press(key === "y" || event.shiftKey ? "redo" : "undo");
  });
  // Trying one's own exercise is no progress in the course.
  for (const name of ["outflank:exercise", "outflank:finished"]) {
    editor.addEventListener(name, (event) => event.stopPropagation());
  }
}

/** @param {EventTarget | null} target */
const isDestructive = (target) => target instanceof Element && target.closest("[data-destructive]") !== null;

/** The second half of a double tap never hits such a button, nor whatever has taken its place. */
function guardDestructiveButtons() {
  let last = { time: -Infinity, x: 0, y: 0, wasDestructive: false };
  /** @param {MouseEvent} event */
  const guard = (event) => {
    const { timeStamp: time, clientX: x, clientY: y, target, detail } = event;
    if (detail === 0) return;
    const isNear = Math.hypot(x - last.x, y - last.y) < DOUBLE_PIXELS;
    const isSecond = isNear && (detail > 1 || time - last.time < DOUBLE_MS);
    last = { time, x, y, wasDestructive: isDestructive(target) || (isSecond && last.wasDestructive) };
    if (!isSecond || !last.wasDestructive) return;
    event.preventDefault();
    event.stopPropagation();
  };
  addEventListener("click", guard, { capture: true });
}
