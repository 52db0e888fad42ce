/** Stores what a reader does on a page's boards: progress in the lesson, and exercises to come back to. */
import { recordAnswer } from "../storage/stores/practice.js";
import { addProgress, progress } from "../storage/stores/progress.js";

const lesson = document.querySelector("article[data-lesson]");
const route = lesson?.getAttribute("data-lesson");

/** @param {Partial<import("../board/story.js").ExerciseDetail>} event With no outcome, a story's end. */
function keep({ story, exercise = 0, outcome }) {
  if (route) {
    const stories = [...document.querySelectorAll("[data-story]")].map((board) => board.getAttribute("data-story"));
    const finished = story && !outcome ? [story] : [];
    addProgress({ lessons: { [route]: { finished, boards: new Set(stories).size, at: Date.now() } } });
  }
  if (!story || !outcome) return;
  // Paging through a lesson skips its exercises, which is no reason to be tested on them.
  if (outcome !== "skipped" || !route) recordAnswer({ story, exercise }, outcome === "solved");
  if (outcome === "solved" && !story.startsWith("mistake:")) addProgress({ solved: [story] });
}

for (const name of ["outflank:exercise", "outflank:finished"]) {
  addEventListener(name, (event) => keep(/** @type {CustomEvent} */ (event).detail));
}

/** A first visit has nothing to show, and so does not load it. */
function showWhatIsLeft() {
  const known = () => progress.read().lessons[route ?? ""];
  if (lesson && known()) import("./lesson-end.js").then(({ showEnd }) => showEnd(lesson, known()), () => {});
}
showWhatIsLeft();
progress.watch(showWhatIsLeft);

// A lesson with no board to finish is done when its end has been seen.
const end = document.querySelector(".turn-page");
if (end && !document.querySelector("[data-story]")) {
  new IntersectionObserver((entries) => entries.some((entry) => entry.isIntersecting) && keep({})).observe(end);
}
