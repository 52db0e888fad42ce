/** The one way to a page's Rust: an event goes in, markup is patched in, and effects are handed on. */
import { patchChildren } from "./board/patch.js";

/**
 * @template News, Effect
 */
export class Bridge {
  #page;
  #board;
  #perform;

  /**
   * @param {{ tell(event: string): string | undefined }} page What a browser module opened.
   * @param {import("./board/element.js").OutflankBoard | undefined} board
   * @param {(effects: Effect[]) => void} perform Called after each event.
   */
  constructor(page, board, perform) {
    this.#page = page;
    this.#board = board;
    this.#perform = perform;
    board?.onAction((action) => this.press(action));
  }

  /** @param {string} action As a control's `data-action` has it. */
  press(action) {
    this.#tell({ press: action });
  }

  /** @param {News} news */
  hear(news) {
    this.#tell({ news });
  }

  /** @param {News} note News that is not worth a drawing yet. */
  note(note) {
    this.#tell({ note });
  }

  draw() {
    this.#tell("draw");
  }

  /** @param {object | string} event */
  #tell(event) {
    const update = this.#page.tell(JSON.stringify(event));
    if (!update) throw new Error(`unknown event ${JSON.stringify(event)}`);
    const { board, reel, parts, effects } = JSON.parse(update);
    if (board) this.#board?.show(board, reel);
    for (const [name, html] of parts) {
      const part = document.querySelector(`[data-part="${name}"]`);
      if (part) patchChildren(part, html);
    }
    this.#perform(effects);
  }
}
