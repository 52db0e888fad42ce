/** The practice page: one board, which shows a chosen puzzle or whatever has come due. */
import words from "../../words/puzzles.ftl.js";
import { dateAndTime } from "../dates.js";
import { mistakes } from "../storage/stores/mistakes.js";
import { practice } from "../storage/stores/practice.js";
import { progress } from "../storage/stores/progress.js";
import { speaker } from "../words.js";
import { fetchBoard, mistakeBoard } from "./boards.js";
import { nextToPractise, schedule } from "./schedule.js";

/** @typedef {import("./schedule.js").Task} Task */

const say = speaker(words);
/** A longer wait would overflow a timer. */
const LONGEST_WAIT_MS = 2 ** 31 - 1;

const part = (/** @type {string} */ name) => /** @type {HTMLElement} */ (document.querySelector(`[data-${name}]`));
const puzzles = /** @type {HTMLElement[]} */ ([...document.querySelectorAll("li[data-puzzle]")]);
const [stage, dueButton, dueNote, notice] = [part("stage"), part("practise"), part("due"), part("trouble")];

/** @type {Task | undefined} */
let current;
let refreshTimer = 0;

/**
 * The history entry holds the task, so a reload brings it back.
 * @param {Task | undefined} task
 */
function remember(task) {
  current = task;
  try {
    history.replaceState({ ...history.state, task }, "");
  } catch {
    // Safari limits how often this may be called.
  }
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
  dueButton.textContent = say("puzzles-practise", { due });
  dueButton.classList.toggle("primary", due > 0);
  const when = dateAndTime(all[0]?.due ?? 0);
  dueNote.textContent = all.length > 0 && due === 0 ? say("puzzles-nothing-due", { when }) : "";
  clearTimeout(refreshTimer);
  const coming = all.at(due);
  if (coming) refreshTimer = window.setTimeout(refresh, Math.min(coming.due - Date.now(), LONGEST_WAIT_MS));
}

/**
 * @param {Task} task
 * @param {boolean} byReader
 */
async function open(task, byReader) {
  remember(task);
  const mistake = mistakes.read().find(({ position }) => `mistake:${position}` === task.story);
  try {
    const board = await (mistake ? mistakeBoard(mistake) : fetchBoard(task.story));
    if (!board) {
      practice.update((cards) => cards.filter(({ story }) => story !== task.story));
      notice.textContent = say("puzzles-gone");
      if (current === task) remember(undefined);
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
    notice.textContent = say("puzzles-not-loaded");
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
  const task = nextToPractise(current);
  if (task) open(task, true);
});
document.addEventListener("visibilitychange", refresh);
for (const store of [progress, practice, mistakes]) store.watch(refresh);
refresh();

// The page comes with its first puzzle on the board, which suits a new reader.
const first = stage.querySelector("[data-story]")?.getAttribute("data-story");
/** @type {Task | undefined} */
const wanted = history.state?.task ?? (location.hash === "#practise" ? nextToPractise(undefined) : undefined);
if (wanted) open(wanted, !history.state?.task);
else if (first && first === nextPuzzle()) remember({ story: first, exercise: 0 });
else openNextPuzzle(false);
refresh();
