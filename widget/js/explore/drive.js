/** Joins the explorer or the review to its board, to the address bar and to the search worker. */
import init from "../../wasm/explorer.js";
import { OutflankBoard } from "../board/element.js";
import { Bridge } from "../bridge.js";
import { guardAgainstDoubleTaps } from "../double-tap.js";
import { loadBook } from "../openings/book.js";
import { ask } from "../search/client.js";
import { keepAddress } from "./address.js";
import { find } from "./dom.js";
import { offerFiles } from "./uploads.js";
import { WORDS } from "./words.js";

/**
 * @typedef {{ link: { fragment: string, problems: object[], wasKept: boolean } }
 *   | { assessed: [object, unknown] } | { practised: string[] } | { played: object[] }
 *   | { surveyed: object | null } | { book: string | null }} News
 * @typedef {import("../storage/stores/mistakes.js").Found} Found
 * @typedef {{ kind: "withdraw", game: number } | { kind: "keepOne", mistake: Found }
 *   | { kind: "keep", game: number, mistakes: Found[], review: Parameters<typeof import("../storage/stores/reviews.js").keepReview>[0] }} OwnEffect
 * @typedef {OwnEffect | { kind: "address", fragment: string, discards: boolean } | { kind: "exported", text: string }
 *   | { kind: "reveal" } | { kind: "revealSummary" } | { kind: "watch", position: string } | { kind: "fetchBook" }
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
  let [redraw, lastExport] = [0, ""];
  /** Whether the last press threw something away or scrolled the page, so that a second tap would land elsewhere. */
  let hasShifted = false;
  /** Whether the page follows the archive, as the explorer does. */
  let isWatching = false;

  /** @type {Bridge<News, Effect>} */
  const bridge = new Bridge(page, board, (effects) => {
    const own = [];
    for (const effect of effects) {
      if (effect.kind === "consult") consult(effect.enquiry);
      else if (effect.kind === "exported") lastExport = effect.text;
      else if (effect.kind === "fetchBook") loadBook().catch(() => null).then((book) => note({ book }));
      else if (effect.kind === "watch") {
        isWatching = true;
        watch(effect.position);
        board.querySelector(".study-next-rows")?.scrollTo(0, 0);
      } else if (effect.kind === "address") {
        hasShifted = effect.discards;
        address[effect.discards ? "push" : "replace"](effect.fragment);
        revealCurrentMove(board);
      } else if (effect.kind === "reveal" || effect.kind === "revealSummary") {
        hasShifted = true;
        reveal(board, effect.kind === "reveal" ? ".board-stage" : ".review-card");
      } else own.push(effect);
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

  guardAgainstDoubleTaps(board, (target) => hasShifted || target.closest(COSTLY));
  const opener = find(document, ".open-game", HTMLElement);
  // Nothing there is a hazard, but a first tap there may bring the board under the second.
  guardAgainstDoubleTaps(opener, () => false);
  const watch = offerFiles(opener, {
    open(fragment, problems) {
      address.push(fragment);
      board.focus({ preventScroll: true });
      board.scrollIntoView();
      open(fragment, problems);
      hasShifted = true;
    },
    keepFilter: (filter) => address.carry({ filter }),
    survey(surveyed) {
      if (!isWatching) return;
      if (board.hasAttribute("playing")) note({ surveyed });
      else bridge.hear({ surveyed });
    },
  });
  open(address.current());

  /** @param {string} kind As the page's `export` action takes it. */
  function exported(kind) {
    bridge.press(`export:${kind}`);
    return lastExport;
  }
  return { board, bridge, address, note, exported };
}

/**
 * Scrolls to a part of the board. The focus does not stay behind on something that is out of sight.
 * @param {HTMLElement} board
 * @param {string} part A selector.
 */
function reveal(board, part) {
  board.querySelector(part)?.scrollIntoView();
  const { top = 0, bottom = 0 } = document.activeElement?.getBoundingClientRect() ?? {};
  if (top < 0 || bottom > innerHeight || document.activeElement?.closest(".review-card")) board.focus({ preventScroll: true });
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
