/** The practice page: one board, which shows a chosen puzzle or whatever has come due. */
import { mistakes } from "../storage/stores/mistakes.js";
import { dueAt, practice } from "../storage/stores/practice.js";
import { progress } from "../storage/stores/progress.js";
import { fetchBoard, mistakeBoard } from "./boards.js";

/** @typedef {Pick<import("../storage/stores/practice.js").Card, "story" | "exercise">} Task */

const part = (/** @type {string} */ name) => /** @type {HTMLElement} */ (document.querySelector(`[data-${name}]`));
const puzzles = /** @type {HTMLElement[]} */ ([...document.querySelectorAll("li[data-puzzle]")]);
const [stage, dueButton, dueNote, notice] = [part("stage"), part("practise"), part("due"), part("trouble")];

/** @type {Task | undefined} */
let current;

/** Everything that will come back, the soonest first. */
function schedule() {
  const cards = practice.read();
  const found = mistakes.read().map(({ position, at }) => ({ story: `mistake:${position}`, exercise: 0, due: at }));
  const isKept = (/** @type {Task} */ { story }) => !story.startsWith("mistake:") || found.some((it) => it.story === story);
  const unseen = found.filter(({ story }) => !cards.some((card) => card.story === story));
  const waiting = cards.filter(isKept).map((card) => ({ ...card, due: dueAt(card) }));
  return [...unseen, ...waiting].filter(({ due }) => due < Infinity).sort((one, other) => one.due - other.due);
}

function refresh() {
  const { solved } = progress.read();
  for (const item of puzzles) {
    item.toggleAttribute("data-solved", solved.includes(item.dataset.puzzle ?? ""));
    item.querySelector("a")?.setAttribute("aria-current", String(item.dataset.puzzle === current?.story));
  }
  const all = schedule();
  const due = all.filter((task) => task.due <= Date.now()).length;
  dueButton.hidden = all.length === 0;
  dueButton.textContent = due > 0 ? `Practise (${due} due)` : "Practise early";
  dueButton.classList.toggle("primary", due > 0);
  const when = new Date(all[0]?.due ?? 0).toLocaleString(undefined, { dateStyle: "medium", timeStyle: "short" });
  dueNote.textContent = all.length > 0 && due === 0 ? `Nothing is due. The next one comes back on ${when}.` : "";
}

/**
 * @param {Task} task
 * @param {boolean} byReader
 */
async function open(task, byReader) {
  current = task;
  const mistake = mistakes.read().find(({ position }) => `mistake:${position}` === task.story);
  try {
    const board = mistake ? mistakeBoard(mistake) : await fetchBoard(task.story);
    if (!board) {
      practice.update((cards) => cards.filter(({ story }) => story !== task.story));
      notice.textContent = "That exercise is no longer in the course, so it will not come back.";
      return;
    }
    const { wake } = await (board.dataset.game === "checkers" ? import("../checkers-lesson.js") : import("../lesson.js"));
    if (current !== task) return;
    board.dataset.opening = `exercise:${task.exercise}`;
    notice.textContent = "";
    stage.replaceChildren(board);
    await wake(stage);
    refresh();
    if (!byReader) return;
    board.focus({ preventScroll: true });
    board.scrollIntoView();
  } catch {
    notice.textContent = "That board could not be loaded. Check your connection and try again.";
  }
}

/** The next unsolved puzzle among those that the filters show, or else just the next. */
function nextPuzzle() {
  const after = puzzles.findIndex((item) => item.dataset.puzzle === current?.story) + 1;
  const shown = [...puzzles.slice(after), ...puzzles.slice(0, after)].filter((item) => !item.hidden);
  return (shown.find((item) => !item.hasAttribute("data-solved")) ?? shown[0])?.dataset.puzzle;
}

/** @param {boolean} byReader */
function openNextPuzzle(byReader) {
  const story = nextPuzzle();
  if (story) open({ story, exercise: 0 }, byReader);
}

for (const item of puzzles) {
  item.querySelector("a")?.addEventListener("click", (event) => {
    if (event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    open({ story: item.dataset.puzzle ?? "", exercise: 0 }, true);
  });
}
document.querySelector("[data-another]")?.addEventListener("click", () => openNextPuzzle(true));
dueButton.addEventListener("click", () => {
  const all = schedule();
  const showing = all.findIndex(({ story, exercise }) => story === current?.story && exercise === current.exercise);
  // What is due comes first; practising early goes round the whole list.
  const due = all.find((task, index) => index !== showing && task.due <= Date.now());
  const task = due ?? all[(showing + 1) % all.length];
  if (task) open(task, true);
});
for (const store of [progress, practice, mistakes]) store.watch(refresh);
refresh();

// The page comes with its first puzzle on the board, which suits a new reader.
const first = stage.querySelector("[data-story]")?.getAttribute("data-story");
if (first && first === nextPuzzle()) current = { story: first, exercise: 0 };
else openNextPuzzle(false);
refresh();
