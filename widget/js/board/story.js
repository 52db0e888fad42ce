/** Drives the boards that carry a story, with the module of the game that they are about. */
import boardWords from "../../words/board.ftl.js";
import common from "../../words/common.ftl.js";
import lesson from "../../words/lesson.ftl.js";
import { Bridge } from "../bridge.js";
import { speaker } from "../words.js";
import { OutflankBoard } from "./element.js";

/**
 * @typedef {typeof import("../../wasm/board.js").open} Open
 * @typedef {{ story: string, exercise: number, outcome: string }} ExerciseDetail
 * @typedef {{ kind: "coach", position: string, wrong: string, right: string, is_costed: boolean } | { kind: "defence", position: string }} Request
 * @typedef {Request | { kind: "place", place: string, passed: number[] } | { kind: "exercise", exercise: number, outcome: string }
 *   | { kind: "finished" } | { kind: "onward" }} Effect
 * @typedef {{ coached: [string, string, string, string[], string[]] } | { defended: [string, [string, number] | null] } | { passed: number[] }} News
 */

export const WORDS = [...common, ...boardWords, ...lesson];
const say = speaker(lesson);

/**
 * Wakes the page's stories of one game, and returns a function that wakes any added later.
 * @param {string} game
 * @param {() => Promise<unknown>} init
 * @param {Open} open
 * @param {string[][]} gameWords
 */
export function serveStories(game, init, open, gameWords) {
  const words = JSON.stringify([...WORDS, ...gameWords]);
  const loading = init().then(Boolean, () => false);
  /** @param {ParentNode} within */
  async function wake(within = document) {
    const isLoaded = await loading;
    for (const board of within.querySelectorAll(`[data-story][data-game="${game}"]:not([ready], [failed])`)) {
      if (!(board instanceof OutflankBoard)) continue;
      const story = board.querySelector(":scope > script")?.textContent ?? "";
      try {
        if (isLoaded) tell(board, open(story, board.dataset.root ?? "", words));
        else fail(board, say("lesson-not-loaded"));
      } catch (cause) {
        fail(board, say("lesson-failed", { cause: String(cause) }));
      }
    }
  }
  wake();
  return wake;
}

/**
 * @param {OutflankBoard} board
 * @param {ReturnType<Open>} page
 */
function tell(board, page) {
  const { story = "", opening } = board.dataset;
  let [pending, byReader] = [new AbortController(), false];
  /** @type {Bridge<News, Effect>} */
  const bridge = new Bridge(page, board, (effects) => {
    for (const effect of effects) {
      if (effect.kind === "coach" || effect.kind === "defence") consult(effect);
      else if (effect.kind === "exercise") announce(board, "exercise", { story, exercise: effect.exercise, outcome: effect.outcome });
      else if (effect.kind === "onward") goOn(board, story);
      else if (byReader && effect.kind === "place") savePlace(story, effect);
      else if (byReader) announce(board, "finished", { story });
    }
  });

  /** @param {Request} request */
  async function consult(request) {
    pending.abort();
    const { signal } = (pending = new AbortController());
    /** @type {News | undefined} */
    const failure = request.kind === "defence" ? { defended: [request.position, null] } : undefined;
    const news = await import("./advice.js").then(({ advise }) => advise(request, signal)).catch(() => failure);
    if (news && !signal.aborted) bridge.hear(news);
  }

  if (!opening) bridge.note({ passed: history.state?.passed?.[story] ?? [] });
  bridge.press(opening ?? `go:${history.state?.places?.[story] ?? "0.0.0"}`);
  byReader = true;
}

/**
 * Leads to the page's own next step, or else to what follows the board, unless a listener has another.
 * @param {OutflankBoard} board
 * @param {string} story
 */
function goOn(board, story) {
  if (!announce(board, "onward", { story })) return;
  const link = document.querySelector("a[data-onward]");
  const next = board.nextElementSibling ?? document.querySelector(".turn-page");
  if (link instanceof HTMLElement) link.click();
  else if (next instanceof HTMLElement) {
    next.tabIndex = -1;
    next.focus({ preventScroll: true });
    next.scrollIntoView({ behavior: matchMedia("(prefers-reduced-motion)").matches ? "auto" : "smooth" });
  }
}

/**
 * A reload keeps the step and the move list. The history entry holds them, so a fresh visit starts afresh.
 * @param {string} story
 * @param {{ place: string, passed: number[] }} reached
 */
function savePlace(story, { place, passed }) {
  if (!story || history.state?.places?.[story] === place) return;
  try {
    const { state } = history;
    history.replaceState({ ...state, places: { ...state?.places, [story]: place }, passed: { ...state?.passed, [story]: passed } }, "");
  } catch {
    // Safari limits how often this may be called; the next step will be saved.
  }
}

/**
 * @param {OutflankBoard} board
 * @param {string} name
 * @param {object} detail
 */
function announce(board, name, detail) {
  return board.dispatchEvent(new CustomEvent(`outflank:${name}`, { detail, bubbles: true, cancelable: true }));
}

/**
 * @param {OutflankBoard} board
 * @param {string} words
 */
function fail(board, words) {
  const notice = document.createElement("p");
  notice.className = "board-failure";
  notice.setAttribute("role", "status");
  notice.textContent = words;
  board.querySelector(".board-live")?.replaceWith(notice);
  board.toggleAttribute("failed", true);
}
