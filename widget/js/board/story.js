/** Drives the boards that carry a story, with the module of the game that they are about. */
import { OutflankBoard } from "./element.js";

/**
 * @typedef {Pick<typeof import("../../wasm/board.js"), "open">} GameModule
 * @typedef {{ story: string, exercise: number, outcome: string }} ExerciseDetail
 */

/**
 * Wakes the page's stories of one game, and returns a function that wakes any added later.
 * @param {string} game
 * @param {() => Promise<unknown>} init
 * @param {GameModule["open"]} open
 */
export function serveStories(game, init, open) {
  const selector = `outflank-board[data-story][data-game="${game}"]`;
  const loaded = init().then(
    () => ({ open }),
    () => undefined,
  );
  /** @param {ParentNode} within */
  const wake = async (within = document) => wakeAll(within, selector, await loaded);
  wake();
  return wake;
}

/**
 * @param {ParentNode} within
 * @param {string} selector
 * @param {GameModule | undefined} module
 */
function wakeAll(within, selector, module) {
  for (const board of within.querySelectorAll(`${selector}:not([ready], [failed])`)) {
    if (!(board instanceof OutflankBoard)) continue;
    try {
      if (module) tell(board, module);
      else fail(board, "This board could not be loaded.");
    } catch (error) {
      fail(board, `This example failed its check: ${error instanceof Error ? error.message : error}.`);
    }
  }
}

/**
 * @param {OutflankBoard} board
 * @param {GameModule} module
 */
function tell(board, module) {
  const { story = "", root = "" } = board.dataset;
  const reading = module.open(board.querySelector(":scope > script")?.textContent ?? "", root);
  let pending = new AbortController();

  /** @param {string} action */
  function act(action) {
    pending.abort();
    const view = reading.act(action);
    const { html, reel, place, request, progress, exercise, finished } = view;
    view.free();
    const byReader = board.hasAttribute("ready");
    board.show(html, byReader ? reel : []);
    if (byReader) savePlace(story, place);
    if (progress) announce(board, "exercise", { story, exercise, outcome: progress });
    if (finished && byReader) announce(board, "finished", { story });
    if (request.length === 0) return;
    const { signal } = (pending = new AbortController());
    import("./advice.js")
      .then(({ advise }) => advise(request, signal))
      .catch(() => `${request[0]}:`)
      .then((reply) => signal.aborted || act(reply));
  }

  board.onAction(act);
  act(board.dataset.opening ?? `go:${history.state?.places?.[story] ?? ""}`);
}

/**
 * A reload keeps the step. The history entry holds it, so a fresh visit starts afresh.
 * @param {string} story
 * @param {string} place
 */
function savePlace(story, place) {
  if (!story || history.state?.places?.[story] === place) return;
  try {
    history.replaceState({ ...history.state, places: { ...history.state?.places, [story]: place } }, "");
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
  board.dispatchEvent(new CustomEvent(`outflank:${name}`, { detail, bubbles: true }));
}

/**
 * @param {OutflankBoard} board
 * @param {string} words
 */
function fail(board, words) {
  const notice = document.createElement("p");
  notice.className = "board-failure";
  notice.role = "status";
  notice.textContent = `${words} Its diagrams are shown instead.`;
  board.querySelector(".board-live")?.replaceWith(notice);
  board.toggleAttribute("failed", true);
}
