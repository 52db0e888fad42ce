/** Turns the home page to today's suggestions for a reader who has been here before. Only they load the rest. */
import { hasLesson } from "../storage/course-index.js";
import { drills } from "../storage/stores/drills.js";
import { scores } from "../storage/stores/games.js";
import { mistakes } from "../storage/stores/mistakes.js";
import { placement } from "../storage/stores/placement.js";
import { practice } from "../storage/stores/practice.js";
import { progress } from "../storage/stores/progress.js";
import { puzzles } from "../storage/stores/puzzles.js";
import { repertoire } from "../storage/stores/repertoire.js";

function greet() {
  const { lessons, solved } = progress.read();
  const traces = [Object.keys(lessons).filter(hasLesson), solved, puzzles.read().attempts, placement.read().lesson];
  const isReturning = [...traces, practice.read(), mistakes.read(), scores.read(), drills.read(), repertoire.read()].some(({ length }) => length > 0);
  document.querySelector(".home")?.toggleAttribute("data-returning", isReturning);
  if (!isReturning) return;
  import("./today.js").catch(() => {});
  // They have read the introduction, so the map comes before it.
  const map = document.querySelector(".course-map:not(.today + *)");
  if (map) document.querySelector(".today")?.after(map);
}

greet();
for (const store of [progress, puzzles, placement, practice, mistakes, scores, drills, repertoire]) store.watch(greet);
