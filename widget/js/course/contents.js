/** Shows progress in a list of lessons, and points "continue" at the right one. Nothing is locked. */
import words from "../../words/progress.ftl.js";
import { SITE } from "../storage/store.js";
import { isDone, progress } from "../storage/stores/progress.js";
import { speaker } from "../words.js";

const say = speaker(words);
const rows = [...document.querySelectorAll("li[data-lesson]")];
const button = document.querySelector("a[data-continue]");
const beginning = { href: button?.getAttribute("href"), textContent: button?.textContent };
const routeOf = (/** @type {Element} */ row) => row.getAttribute("data-lesson") ?? "";

/** @param {import("../storage/stores/progress.js").Progress} known */
function show({ lessons }) {
  for (const row of rows) {
    const lesson = lessons[routeOf(row)];
    const note = row.querySelector(".contents-time");
    if (!(note instanceof HTMLElement)) continue;
    note.dataset.unread ??= note.textContent ?? "";
    const begun = lesson ? say("progress-boards", { finished: lesson.finished.length, boards: lesson.boards }) : note.dataset.unread;
    note.textContent = isDone(lesson) ? say("progress-done") : begun;
    note.classList.toggle("done", isDone(lesson));
  }

  const workedOn = rows.map((row) => lessons[routeOf(row)]?.at ?? 0);
  const latest = workedOn.indexOf(workedOn.reduce((most, at) => Math.max(most, at), 1));
  const upcoming = latest < 0 ? [] : [...rows.slice(latest), ...rows.slice(0, latest)];
  const next = upcoming.find((row) => !isDone(lessons[routeOf(row)]))?.querySelector("a");
  if (!(button instanceof HTMLAnchorElement)) return;
  if (latest < 0) Object.assign(button, beginning);
  else if (next) Object.assign(button, { href: next.href, textContent: say("progress-continue", { title: next.textContent ?? "" }) });
  else Object.assign(button, { href: new URL("puzzles/", SITE), textContent: say("progress-all-done") });
}

show(progress.read());
progress.watch(show);
