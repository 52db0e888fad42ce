/** Joins the explorer or the review to its board, to the address bar and to the search worker. */
import init, { Page } from "../../wasm/explorer.js";
import { OutflankBoard } from "../board/element.js";
import { ask } from "../search/client.js";
import { keepAddress } from "./address.js";
import { find } from "./dom.js";
import { offerFiles } from "./library.js";

/** Answers can come far faster than they are worth drawing. */
const REDRAW_MS = 80;

/**
 * @param {"explorer" | "review"} kind
 * @param {(page: Page) => void} [afterDrawing]
 */
export async function drive(kind, afterDrawing) {
  const board = find(document, "outflank-board", OutflankBoard);
  try {
    await init();
  } catch (error) {
    document.documentElement.classList.remove("js");
    throw error;
  }
  const page = Page[kind](document.documentElement.dataset.root ?? "", board.dataset.pages ?? "");
  const address = keepAddress((fragment) => open(fragment));
  /** @type {{ question: string, stop: AbortController } | undefined} */
  let asking;
  let redraw = 0;

  function draw() {
    clearTimeout(redraw);
    redraw = 0;
    const view = page.view();
    const { html, reel, link, discards } = view;
    view.free();
    board.show(html, reel);
    afterDrawing?.(page);
    return { link, discards };
  }

  /** Drawing would cut short a line that is being played through. */
  function drawSoon() {
    redraw ||= window.setTimeout(() => {
      redraw = 0;
      if (board.hasAttribute("playing")) drawSoon();
      else draw();
    }, REDRAW_MS);
  }

  async function consult() {
    const question = page.question();
    if (question === asking?.question) return;
    asking?.stop.abort();
    asking = question ? { question, stop: new AbortController() } : undefined;
    if (!asking) return;
    const { signal } = asking.stop;
    const answer = await ask({ kind: "coach", enquiry: JSON.parse(asking.question) }, signal).then(JSON.stringify).catch(() => "");
    if (signal.aborted) return;
    page.hear(asking.question, answer);
    asking = undefined;
    drawSoon();
    consult();
  }

  /**
   * The address stays as it came until the reader acts, so that a faulty one can be mended.
   * @param {string} fragment
   */
  function open(fragment, problem = "") {
    page.open(fragment, problem);
    draw();
    revealCurrentMove(board);
    consult();
  }

  /** @param {string} action */
  function act(action) {
    page.act(action);
    const { link, discards } = draw();
    revealCurrentMove(board);
    if (discards) address.push(link);
    else address.replace(link);
    consult();
  }

  board.onAction(act);
  offerFiles(find(document, ".open-game", HTMLElement), (link, problem) => {
    address.push(link);
    open(link, problem);
    board.focus({ preventScroll: true });
    board.scrollIntoView();
  });
  open(address.current());
  return { board, page, act };
}

/**
 * Scrolls the list of moves, but never the page.
 * @param {Element} board
 */
function revealCurrentMove(board) {
  const current = board.querySelector(".tree [aria-current]");
  const list = current?.closest(".tree");
  if (!current || !list) return;
  const [move, box] = [current.getBoundingClientRect(), list.getBoundingClientRect()];
  list.scrollTop += Math.min(0, move.top - box.top) + Math.max(0, move.bottom - box.bottom);
}
