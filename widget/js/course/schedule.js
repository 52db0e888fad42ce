/** What will come back for practice, and when. */
import { mistakes } from "../storage/stores/mistakes.js";
import { dueAt, practice } from "../storage/stores/practice.js";
import { hasStory } from "./course-index.js";

/** @typedef {Pick<import("../storage/stores/practice.js").Card, "story" | "exercise">} Task */

/** The soonest first. A card that this course cannot show is passed over, but kept. */
export function schedule() {
  const cards = practice.read();
  const found = mistakes.read().map(({ position, at }) => ({ story: `mistake:${position}`, exercise: 0, due: at }));
  const [foundStories, cardStories] = [found, cards].map((tasks) => new Set(tasks.map(({ story }) => story)));
  const unseen = found.filter(({ story }) => !cardStories.has(story));
  const canShow = (/** @type {Task} */ { story }) => (story.startsWith("mistake:") ? foundStories.has(story) : hasStory(story));
  const waiting = cards.filter(canShow).map((card) => ({ story: card.story, exercise: card.exercise, due: dueAt(card) }));
  return [...unseen, ...waiting].filter(({ due }) => due < Infinity).sort((one, other) => one.due - other.due);
}

/**
 * The next in turn of those that are due. Only when none is does it go round the others.
 * @param {Task | undefined} showing
 */
export function nextToPractise(showing) {
  const all = schedule();
  const due = all.filter((task) => task.due <= Date.now());
  const round = due.length > 0 ? due : all;
  const at = round.findIndex(({ story, exercise }) => story === showing?.story && exercise === showing.exercise);
  return round.at((at + 1) % round.length);
}
