/** Shows progress in a list of lessons, and points "continue" at the right one. Nothing is locked. */
import { isDone, progress } from "../storage/stores/progress.js";

const rows = [...document.querySelectorAll("li[data-lesson]")];
const routeOf = (/** @type {Element} */ row) => row.getAttribute("data-lesson") ?? "";

/** @param {import("../storage/stores/progress.js").Progress} known */
function show({ lessons }) {
  for (const row of rows) {
    const lesson = lessons[routeOf(row)];
    const note = row.querySelector(".contents-time");
    if (!(note instanceof HTMLElement)) continue;
    note.dataset.unread ??= note.textContent ?? "";
    const begun = lesson ? `${lesson.finished.length} of ${lesson.boards} boards` : note.dataset.unread;
    note.textContent = isDone(lesson) ? "✓ Done" : begun;
    note.classList.toggle("done", isDone(lesson));
  }

  const workedOn = rows.map((row) => lessons[routeOf(row)]?.at ?? 0);
  const latest = workedOn.indexOf(workedOn.reduce((most, at) => Math.max(most, at), 1));
  const upcoming = latest < 0 ? [] : [...rows.slice(latest), ...rows.slice(0, latest)];
  const next = upcoming.find((row) => !isDone(lessons[routeOf(row)]))?.querySelector("a");
  const button = document.querySelector("a[data-continue]");
  if (next && button instanceof HTMLAnchorElement) {
    button.href = next.href;
    button.textContent = `Continue: ${next.textContent}`;
  }
}

show(progress.read());
progress.watch(show);
