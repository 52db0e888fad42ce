/** The squares are one stop for the Tab key, and the arrow keys move among them. */

/** @type {Record<string, [number, number] | undefined>} */
const STEPS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

/**
 * Leaves one of a group's buttons in the tab order: the focused one, else the one preferred.
 * @param {HTMLElement[]} buttons
 * @param {string} preferred A selector.
 */
export function keepOneTabStop(buttons, preferred) {
  const stop =
    buttons.find((button) => button === document.activeElement) ??
    buttons.find((button) => button.matches(preferred)) ??
    buttons[0];
  for (const button of buttons) button.tabIndex = button === stop ? 0 : -1;
}

/**
 * The square that a key leads to, or `undefined` if the key does not move among squares.
 * @param {HTMLElement} square
 * @param {string} key
 * @returns {HTMLElement | undefined}
 */
export function squareAfter(square, key) {
  const cells = [...(square.closest("[role=grid]")?.querySelectorAll("[role=gridcell]") ?? [])];
  const index = cells.findIndex((cell) => cell.contains(square));
  const [column, row] = [index % 8, Math.floor(index / 8)];
  /** @type {(column: number, row: number) => HTMLElement | null | undefined} */
  const at = (x, y) => (x < 0 || x > 7 ? null : cells[y * 8 + x]?.querySelector("button"));

  if (key === "Home") return at(0, row) ?? at(1, row) ?? square;
  if (key === "End") return at(7, row) ?? at(6, row) ?? square;
  const step = STEPS[key];
  if (!step) return undefined;
  // Where only the dark squares are used, the nearest one in that direction will do.
  const [x, y] = [column + step[0], row + step[1]];
  const nearby = step[1] === 0 ? at(x + step[0], y) : at(x ^ 1, y);
  return at(x, y) ?? nearby ?? square;
}
