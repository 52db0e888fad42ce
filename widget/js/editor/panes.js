/** What a drawing leaves to do: opening a pane, and waking the reader's board in it. */
import { refreshFields } from "./fields.js";
import { part } from "./parts.js";

let shownReader = "";
/** @type {Element | null} */
let revealed = null;
/** @type {EventTarget | null} */
let focused = null;
addEventListener("focusin", ({ target }) => (focused = target));

/**
 * @param {{ pane: string, reader: string, game: string }} shown
 * @param {() => void} onFailure Called if the reader's board cannot be loaded.
 */
export function show({ pane, reader, game }, onFailure) {
  for (const section of part("editor").querySelectorAll("[data-pane]")) {
    section.toggleAttribute("hidden", section.getAttribute("data-pane") !== pane);
  }
  refreshFields();
  revealCurrentStep();
  // A control that has gone leaves the focus nowhere.
  if (document.activeElement === document.body && focused instanceof Element && !focused.isConnected) {
    focused = null;
    part("form").querySelector("h2")?.focus({ preventScroll: true });
  }

  if (reader === shownReader) return;
  // The very markup and scripts that a lesson page gets.
  part("reader").innerHTML = shownReader = reader;
  if (!reader) return;
  const lesson = game === "checkers" ? import("../checkers-lesson.js") : import("../lesson.js");
  lesson.then(({ wake }) => wake(part("reader")), onFailure);
}

function revealCurrentStep() {
  const strip = part("outline");
  const current = strip.querySelector("[aria-current]")?.parentElement ?? null;
  if (current && current !== revealed) {
    strip.scrollLeft = current.offsetLeft - (strip.clientWidth - current.offsetWidth) / 2;
  }
  revealed = current;
}
