/**
 * Points out the squares that a sentence names, when the name is touched, hovered or focused.
 * A name is `<data value="c3 d4">`, inside its board or with the board's id in `data-board`.
 */
import { keepOneTabStop } from "./keys.js";

const NAMES = "data[data-board], :is(outflank-board, .still) data";
/** @type {Record<string, number | undefined>} */
const STEPS = { ArrowLeft: -1, ArrowRight: 1 };

/** @type {HTMLDataElement | undefined} */
let current;
/** @type {Element[]} */
let drawn = [];

const boardOf = (/** @type {HTMLDataElement} */ name) => name.closest("figure, outflank-board") ?? document.getElementById(name.dataset.board ?? "");

/** The names on the page that belong to the same board. They are one stop for the Tab key. */
function groupOf(/** @type {HTMLDataElement} */ name) {
  const within = name.dataset.board ? document : boardOf(name);
  const all = [...(within?.querySelectorAll("data") ?? [])];
  return all.filter((other) => other.dataset.board === name.dataset.board && boardOf(other) === boardOf(name));
}

/** A board's squares, row by row as they are shown. */
function layoutOf(/** @type {Element} */ board) {
  const cells = [...board.querySelectorAll("[role=gridcell]")];
  return board.getAttribute("data-squares")?.split(" ") ?? cells.map((cell) => cell.firstElementChild?.getAttribute("data-square"));
}

/** @param {EventTarget | null} target A name, or anything else to stop pointing. */
export function point(target) {
  for (const each of drawn) each.remove();
  drawn = [];
  current = target instanceof HTMLDataElement && target.matches(NAMES) ? target : undefined;
  const board = current && boardOf(current);
  const picture = board?.querySelector(".diagram");
  if (!current || !board || !picture) return;
  const names = current.value.split(" ");
  layoutOf(board).forEach((name, index) => {
    if (!name || !names.includes(name)) return;
    const ring = document.createElementNS(picture.namespaceURI, "circle");
    const attributes = { "data-pointed": name, cx: 36 + 40 * (index % 8), cy: 36 + 40 * (index >> 3), r: 21 };
    for (const [attribute, value] of Object.entries(attributes)) ring.setAttribute(attribute, String(value));
    drawn.push(picture.appendChild(ring));
  });
  const isOutOfSight = (/** @type {DOMRect} */ { top, bottom }) => top < 0 || bottom > innerHeight;
  if (drawn.some((ring) => isOutOfSight(ring.getBoundingClientRect()))) peek(picture, current);
}

/**
 * Brings a small copy of the board to the sentence, so that the reader keeps their place.
 * @param {Element} picture
 * @param {Element} name
 */
function peek(picture, name) {
  const copy = Object.assign(document.createElement("div"), { className: "board-peek" });
  copy.setAttribute("aria-hidden", "true");
  copy.append(picture.cloneNode(true));
  drawn.push(document.body.appendChild(copy));
  const { top, bottom, left } = name.getBoundingClientRect();
  const size = copy.offsetWidth + 12;
  copy.style.top = `${scrollY + (top > size ? top - size : bottom + 12)}px`;
  copy.style.left = `${Math.max(12, Math.min(left - size / 2, document.body.clientWidth - size))}px`;
}

addEventListener("pointerover", ({ target }) => {
  // The page may have scrolled under a resting mouse.
  if (target instanceof HTMLDataElement || !current?.matches(":focus-visible")) point(target);
});
// The browser scrolls to a name only after it has the focus.
addEventListener("focusin", ({ target }) => requestAnimationFrame(() => target instanceof HTMLDataElement && target === document.activeElement && point(target)));
addEventListener("focusout", ({ target }) => target === current && point(null));
addEventListener("action", () => point(null), { capture: true });
addEventListener(
  "keydown",
  (event) => {
    const { target, key } = event;
    if (key === "Escape") point(null);
    const step = STEPS[key];
    if (!step || event.altKey || !(target instanceof HTMLDataElement) || !target.matches(":focus-visible")) return;
    const group = groupOf(target);
    group[group.indexOf(target) + step]?.focus();
    keepOneTabStop(group, "*");
    event.preventDefault();
    event.stopPropagation();
  },
  { capture: true },
);

// A live board sees to the names in its own caption.
for (const name of document.querySelectorAll("data[data-board], .still data")) {
  if (name instanceof HTMLDataElement && !name.hasAttribute("tabindex")) keepOneTabStop(groupOf(name), "*");
}
