/** Joins the explorer or the review to its board, to the address bar and to the search worker. */
import init from "../../wasm/explorer.js";
import { OutflankBoard } from "../board/element.js";
import { Bridge } from "../bridge.js";
import { guardAgainstDoubleTaps } from "../double-tap.js";
import { ask } from "../search/client.js";
import { keepAddress } from "./address.js";
import { find } from "./dom.js";
import { offerFiles } from "./uploads.js";
import { WORDS } from "./words.js";

/**
 * @typedef {{ link: { fragment: string, problems: object[], wasKept: boolean } }
 *   | { assessed: [object, unknown] } | { practised: string[] }} News
 * @typedef {{ kind: "exported", text: string } | { kind: "withdraw", game: number }
 *   | { kind: "keep", game: number, mistakes: import("../storage/stores/mistakes.js").Found[] }} OwnEffect
 * @typedef {OwnEffect | { kind: "address", fragment: string, discards: boolean }
 *   | { kind: "consult", enquiry: object | null }} Effect
 */

/** Answers can come far faster than they are worth drawing. */
const REDRAW_MS = 80;
const COSTLY = "[data-action=delete], [data-action=new], [data-action=done]";

/**
 * @param {typeof import("../../wasm/explorer.js").explorer} openPage
 * @param {string[][]} ownWords
 * @param {(effects: OwnEffect[]) => void} perform Called after each event, with the effects that are this page's own.
 */
export async function drive(openPage, ownWords, perform) {
  const board = find(document, "outflank-board", OutflankBoard);
  try {
    await init();
  } catch (error) {
    document.documentElement.classList.remove("js");
    throw error;
  }
  const page = openPage(document.documentElement.dataset.root ?? "", board.dataset.pages ?? "", JSON.stringify([...WORDS, ...ownWords]));
  const address = keepAddress((fragment) => open(fragment));
  let asking = { enquiry: "null", stop: new AbortController() };
  let [redraw, hasDiscarded] = [0, false];

  /** @type {Bridge<News, Effect>} */
  const bridge = new Bridge(page, board, (effects) => {
    const own = [];
    for (const effect of effects) {
      if (effect.kind === "consult") consult(effect.enquiry);
      else if (effect.kind !== "address") own.push(effect);
      else {
        hasDiscarded = effect.discards;
        address[effect.discards ? "push" : "replace"](effect.fragment);
        revealCurrentMove(board);
      }
    }
    perform(own);
  });

  /** @param {News} news Drawn soon, but not while that would cut short a line that is being played through. */
  function note(news) {
    const drawWhenStill = () => {
      redraw = board.hasAttribute("playing") ? window.setTimeout(drawWhenStill, REDRAW_MS) : 0;
      if (!redraw) bridge.draw();
    };
    bridge.note(news);
    redraw ||= window.setTimeout(drawWhenStill, REDRAW_MS);
  }

  /** @param {object | null} enquiry */
  async function consult(enquiry) {
    if (JSON.stringify(enquiry) === asking.enquiry) return;
    asking.stop.abort();
    asking = { enquiry: JSON.stringify(enquiry), stop: new AbortController() };
    if (!enquiry) return;
    const { signal } = asking.stop;
    const assessment = await ask({ kind: "coach", enquiry }, signal).catch(() => null);
    if (!signal.aborted) note({ assessed: [enquiry, assessment] });
  }

  /**
   * The address stays as it came until the reader acts, so that a faulty one can be mended.
   * @param {string} fragment
   * @param {object[]} problems
   */
  function open(fragment, problems = []) {
    bridge.hear({ link: { fragment, problems, wasKept: Boolean(history.state?.wasKept) } });
    revealCurrentMove(board);
  }

  guardAgainstDoubleTaps(board, (target) => hasDiscarded || target.closest(COSTLY));
  offerFiles(find(document, ".open-game", HTMLElement), (fragment, problems) => {
    address.push(fragment);
    open(fragment, problems);
    board.focus({ preventScroll: true });
    board.scrollIntoView();
  });
  open(address.current());
  return { board, bridge, address, note };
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
