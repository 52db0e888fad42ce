/** Shows what a legal square would flip: under the mouse, on focus, or under a resting finger. */

const LONG_PRESS_MS = 450;

/**
 * @param {Element} board
 * @param {EventTarget | null} target A square, or anything else to clear the preview.
 */
export function preview(board, target) {
  const square = target instanceof HTMLElement ? target : undefined;
  const turns = square?.dataset.turns?.split(" ") ?? [];
  for (const other of board.querySelectorAll("[data-square]")) {
    other.toggleAttribute("data-preview", turns.includes(other.getAttribute("data-square") ?? ""));
  }
}

/** @param {HTMLElement} board */
export function watchForPreviews(board) {
  let pressedAt = Infinity;
  board.addEventListener("pointerover", (event) => preview(board, event.target));
  board.addEventListener("pointercancel", () => preview(board, null));
  board.addEventListener("pointerleave", (event) => {
    if (event.pointerType !== "touch") preview(board, null);
  });
  board.addEventListener("focusin", (event) => preview(board, event.target));
  board.addEventListener("focusout", () => preview(board, null));
  board.addEventListener("pointerdown", (event) => {
    const canPreview = event.target instanceof HTMLElement && event.target.dataset.turns;
    pressedAt = event.pointerType === "touch" && canPreview ? event.timeStamp : Infinity;
  });
  board.addEventListener("keydown", () => (pressedAt = Infinity));
  board.addEventListener("contextmenu", (event) => {
    if (pressedAt < Infinity) event.preventDefault();
  });
  // A long press only looks. The preview stays, and a tap then plays the move.
  board.addEventListener(
    "click",
    (event) => {
      if (event.timeStamp - pressedAt > LONG_PRESS_MS) event.stopImmediatePropagation();
      pressedAt = Infinity;
    },
    { capture: true },
  );
}
