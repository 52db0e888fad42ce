/** The puzzles page: tells the trainer what happens, and does what it asks. */
import { trainer } from "../../wasm/puzzles.js";
import packs from "../../words/packs.ftl.js";
import words from "../../words/puzzles.ftl.js";
import themes from "../../words/themes.ftl.js";
import { WORDS } from "../board/story.js";
import { Bridge } from "../bridge.js";
import { guardAgainstDoubleTaps } from "../double-tap.js";
import { practice, recordAnswer } from "../storage/stores/practice.js";
import { addProgress, progress } from "../storage/stores/progress.js";
import { addToPuzzles } from "../storage/stores/puzzles.js";
import { clock, follow, followPractice, followRecord, jsonIn } from "../training/news.js";
import { boardOf, clear, loading, packedBoard, present, stage } from "../training/stage.js";

/**
 * @typedef {{ kind: "fetch", route: string, is_index: boolean } | { kind: "packed", html: string, story: object }
 *   | { kind: "bring", story: string, exercise: number } | { kind: "clear" } | { kind: "address", fragment: string, answers: boolean[] }
 *   | { kind: "attempt", attempt: import("../storage/stores/puzzles.js").Attempt } | { kind: "dates", days: number[], dailies: number[] }
 *   | { kind: "answer", story: string, exercise: number, right: boolean } | { kind: "solved" | "forget", story: string }
 *   | { kind: "placed", lesson: string }} Effect
 */

const root = document.documentElement.dataset.root ?? "";
const main = stage.closest("main") ?? document.body;
const listed = /** @type {HTMLElement[]} */ ([...document.querySelectorAll("li[data-puzzle]")]);
const isFiltered = /[?&](theme|difficulty)=/.test(location.search);
let byReader = false;

await loading.catch((cause) => {
  document.documentElement.classList.remove("js");
  throw cause;
});
if (!document.querySelector("[data-part=practise]")) (await import("../training/first-markup.js")).adopt();
const page = trainer(jsonIn("course"), root, Math.random() * 2 ** 32, JSON.stringify([...WORDS, ...packs, ...themes, ...words]));
/** @type {Bridge<object, Effect>} */
const bridge = new Bridge(page, undefined, (effects) => effects.forEach(perform));

/** @param {Effect} effect */
async function perform(effect) {
  switch (effect.kind) {
    case "fetch":
      return fetch(root + effect.route)
        .then((response) => response.json())
        .then((file) => bridge.hear(effect.is_index ? { index: file } : { part: [effect.route, file] }))
        .catch(() => bridge.hear({ unreachable: effect.route }));
    case "packed":
      markCurrent("");
      return present(packedBoard(effect.html, effect.story), 0, byReader);
    case "bring":
      markCurrent(effect.story);
      return present(boardOf(effect.story), effect.exercise, byReader).then(
        (isThere) => isThere || bridge.hear({ gone: effect.story }),
        () => bridge.hear({ unreachable: effect.story }),
      );
    case "clear":
      return clear(byReader);
    case "address":
      return remember(effect.fragment, effect.answers);
    case "attempt":
      return addToPuzzles({ attempts: [effect.attempt] });
    case "dates":
      return addToPuzzles(effect);
    case "answer":
      return recordAnswer(effect, effect.right);
    case "solved":
      return addProgress({ solved: [effect.story] });
    case "forget":
      return practice.update((cards) => cards.filter(({ story }) => story !== effect.story));
    case "placed":
      return (await import("../storage/stores/placement.js")).placement.update(() => ({ lesson: effect.lesson, at: Date.now() }));
  }
}

/**
 * @param {string} fragment
 * @param {boolean[]} answers
 */
function remember(fragment, answers) {
  try {
    history.replaceState({ answers }, "", `#${fragment}`);
  } catch {
    // Safari limits how often this may be called.
  }
}

/** @param {string} story */
function markCurrent(story) {
  for (const item of listed) item.querySelector("a")?.setAttribute("aria-current", String(item.dataset.puzzle === story));
}

function ownPuzzles() {
  const { solved } = progress.read();
  for (const item of listed) item.toggleAttribute("data-solved", solved.includes(item.dataset.puzzle ?? ""));
  return { own: listed.map((item) => [item.dataset.puzzle, item.hasAttribute("data-solved"), !item.hidden]) };
}

/** @param {boolean[]} [answers] Those of a placement test that is under way. */
function followAddress(answers = []) {
  // Unlike `decodeURIComponent`, the reader of queries lets a stray `%` stand.
  const fragment = [...new URLSearchParams(location.hash.slice(1))].map((pair) => pair.join("=")).join("&");
  bridge.note(clock());
  bridge.note({ answers });
  bridge.hear({ address: [fragment, isFiltered] });
}

/** @param {boolean[]} [answers] */
function begin(answers) {
  byReader = true;
  followAddress(answers);
}

/** @param {string} link */
function copy(link) {
  navigator.clipboard.writeText(link).then(() => bridge.hear({ copied: null }), () => location.assign(link));
}

/** @param {string} action */
function press(action) {
  byReader = true;
  bridge.note(clock());
  bridge.note(ownPuzzles());
  bridge.press(action);
}

// A second tap would land on the next puzzle's Hint or Skip, or give up a question of the placement test.
guardAgainstDoubleTaps(main, (target, first) => {
  const hasLeft = first instanceof Element && !first.isConnected && first.matches("[data-action=continue]");
  return hasLeft || (location.hash === "#placement" && target === first && target.matches("[data-action=onward]"));
});
main.addEventListener("click", (event) => {
  const control = event.target instanceof Element && event.target.closest("[data-action], a");
  if (!control || event.composedPath().includes(stage) || event.ctrlKey || event.metaKey || event.shiftKey) return;
  const own = control.closest("[data-puzzle]")?.getAttribute("data-puzzle");
  const [action, address] = [own ? `own:${own}` : control.getAttribute("data-action"), control.getAttribute("href")];
  if (action) press(action);
  else if (control.matches("[data-copy]") && navigator.clipboard) copy(new URL(address ?? "", location.href).href);
  // No event comes of a link to the present address, which should begin again all the same.
  else if (address === location.hash) begin([]);
  else return;
  event.preventDefault();
});
stage.addEventListener("action", (event) => bridge.hear({ pressed: /** @type {CustomEvent} */ (event).detail }), { capture: true });
stage.addEventListener("outflank:exercise", (event) => {
  // The trainer alone decides what is stored.
  event.stopPropagation();
  const { story, exercise, outcome } = /** @type {CustomEvent} */ (event).detail;
  bridge.note(clock());
  bridge.hear({ outcome: [story, exercise, outcome] });
});
stage.addEventListener("outflank:onward", (event) => {
  event.preventDefault();
  press("onward");
});
addEventListener("hashchange", () => begin(history.state?.answers));

const list = listed[0]?.closest("details");
const filter = () => import("./filters.js").catch(() => {});
list?.addEventListener("toggle", filter);
if (list && (isFiltered || list.open)) {
  list.open = true;
  await filter();
}
followRecord(bridge);
followPractice(bridge);
follow(bridge, [progress], ownPuzzles);
followAddress(history.state?.answers);
