/** What the pages of training are told: the time, and what the stores hold. */
import { hasStory } from "../storage/course-index.js";
import { mistakes } from "../storage/stores/mistakes.js";
import { dueAt, practice } from "../storage/stores/practice.js";
import { puzzles } from "../storage/stores/puzzles.js";
import { repertoire } from "../storage/stores/repertoire.js";

/** @typedef {Pick<import("../bridge.js").Bridge<object, any>, "note" | "hear">} Listener */

/** How soon a page notices midnight, or that something has come due. */
const TICK_MS = 10_000;

export const clock = () => ({ clock: [Date.now(), -Math.round(new Date().getTimezoneOffset())] });

/** @param {string} name */
export const jsonIn = (name) => document.querySelector(`script[data-${name}]`)?.textContent ?? "";

/**
 * Tells a page something now, and again whenever one of these stores changes.
 * @param {Listener} bridge
 * @param {{ watch(watcher: () => void): void }[]} stores
 * @param {() => object} news
 */
export function follow(bridge, stores, news) {
  bridge.note(news());
  for (const store of stores) {
    store.watch(() => {
      bridge.note(clock());
      bridge.hear(news());
    });
  }
}

/** @param {Listener} bridge */
export function followClock(bridge) {
  const tick = () => bridge.hear(clock());
  setInterval(tick, TICK_MS);
  document.addEventListener("visibilitychange", tick);
  bridge.note(clock());
}

/** @param {Listener} bridge */
export function followRecord(bridge) {
  followClock(bridge);
  follow(bridge, [puzzles], () => ({ record: puzzles.read() }));
}

/** @param {Listener} bridge */
export function followPractice(bridge) {
  follow(bridge, [practice, mistakes, repertoire], () => ({
    // A card that never comes back is due at Infinity, which JSON writes as null.
    waiting: [
      practice.read().map((card) => [card.story, card.exercise, dueAt(card), hasStory(card.story)]),
      mistakes.read().map(({ position, at }) => [position, at]),
      repertoire.read().map(({ side, moves, at }) => [side, moves, at]),
    ],
  }));
}
