/** The scenario that is open: every action goes through here, and then to the screen and the shelf. */
import { focusField } from "./fields.js";
import { write } from "./parts.js";
import { Prover } from "./prover.js";
import { show } from "./screen.js";
import { keep, workOn } from "./shelf.js";

/** @typedef {import("../../wasm/editor.js").Editor} Editor */

export class Desk {
  #editor;
  #pane = "edit";
  /** Looking at a blank scenario or a link is not worth a draft. */
  #isKept = false;
  /** Two, so that a long search for offers never holds up the check. */
  #checker = new Prover((question, answer) => this.#learn(question, answer));
  #offerer = new Prover((question, answer) => this.#learn(question, answer));

  /** @param {Editor} editor */
  constructor(editor) {
    this.#editor = editor;
  }

  /** @returns {import("./parts.js").View} */
  get view() {
    return JSON.parse(this.#editor.view());
  }

  /**
   * @param {Editor} editor
   * @param {import("./shelf.js").Draft | "file" | "link" | "blank"} origin
   */
  open(editor, origin) {
    this.#editor.free();
    this.#editor = editor;
    this.#isKept = origin !== "blank" && origin !== "link";
    workOn(typeof origin === "string" ? undefined : origin, origin === "link" ? location.hash : "");
    this.turnTo("edit");
    if (origin === "file") keep(this.view.title, editor.save());
  }

  /** @param {string} pane */
  turnTo(pane) {
    this.#pane = pane;
    this.#show();
  }

  /**
   * @param {string} action
   * @param {string} [value]
   */
  act(action, value = "") {
    const changed = this.#editor.act(action, value);
    const isMove = action.startsWith("go:");
    if (isMove) this.#pane = "edit";
    if (changed) write("news", "");
    const { title, focus } = this.#show();
    this.#isKept ||= changed;
    if (changed || (isMove && this.#isKept)) keep(title, this.#editor.save());
    if (focus) focusField(focus);
  }

  /**
   * @param {string} question
   * @param {string} answer
   */
  #learn(question, answer) {
    this.#editor.learn(question, answer);
    this.#show();
  }

  #show() {
    const { view } = this;
    if (!view.hasForm) this.#pane = "text";
    show(view, this.#pane);
    this.#checker.ask(view.check);
    this.#offerer.ask(view.offers);
    return view;
  }
}
