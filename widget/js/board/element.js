/**
 * `<outflank-board>`: shows the markup that the engine makes, and reports what the reader chose.
 * It knows no rules. A bridge listens for `action` and answers with `show`.
 */
import { sound } from "../storage/stores/sound.js";
import { keepOneTabStop, squareAfter } from "./keys.js";
import { patchChildren, patchElement } from "./patch.js";
import { watchForPreviews } from "./preview.js";

/** @type {Record<string, string | undefined>} */
const STEP_KEYS = { ArrowLeft: "back", ArrowRight: "next", PageUp: "back", PageDown: "next" };

const DISABLED = '[aria-disabled="true"]';

/** @type {Promise<unknown> | undefined} */
let names;

export class OutflankBoard extends HTMLElement {
  #reelTimer = 0;
  #wasMove = false;
  #lastAction = "";

  constructor() {
    super();
    watchForPreviews(this);
    this.addEventListener("click", (event) => this.#onClick(event));
    this.addEventListener("keydown", (event) => this.#onKey(event));
    this.addEventListener("focusin", () => this.#keepTabStops());
    for (const type of ["pointerover", "focusin"]) {
      // Once it is loaded, that module listens for itself.
      this.addEventListener(type, ({ target }) => {
        if (target instanceof HTMLDataElement) names ??= import("./names.js").then(({ point }) => target.matches(":hover, :focus") && point(target), () => {});
      });
    }
    sound.watch(() => this.#showSound());
  }

  /**
   * Calls `listener` with each choice: a control's `data-action`, or `square:NAME`.
   * @param {(action: string) => void} listener
   */
  onAction(listener) {
    this.addEventListener("action", (event) => listener(/** @type {CustomEvent} */ (event).detail));
  }

  /**
   * Patches the `.board-live` child and makes the board ready.
   * @param {string} html
   * @param {string[]} [reel] Pictures of the moves on the way, to be shown first.
   */
  show(html, reel = []) {
    const live = this.querySelector(".board-live");
    if (!live) throw new Error("<outflank-board> needs a .board-live child");
    const hadFocus = live.contains(document.activeElement);
    patchChildren(live, html);
    live.removeAttribute("inert");
    this.#keepTabStops();
    this.#showSound();
    this.#play(this.hasAttribute("ready") ? reel : []);
    this.#revealCurrentMove();
    for (const words of this.#all(".board-words > [role=status]")) {
      // Words that outgrow their card scroll in it, for the keyboard too.
      words.scrollTop = 0;
      words.tabIndex = words.scrollHeight > words.clientHeight ? 0 : -1;
    }
    if (hadFocus && !live.contains(document.activeElement)) this.#refocus();
    if (!this.hasAttribute("ready")) {
      // A click on the caption then lets the arrow keys step.
      this.tabIndex = -1;
      // Laid out now, the first pieces are not animated in.
      this.getBoundingClientRect();
      this.toggleAttribute("ready", true);
    }
  }

  /** @param {string} action */
  #send(action) {
    this.dispatchEvent(new CustomEvent("action", { detail: action }));
  }

  /** @param {MouseEvent} event */
  #onClick({ target, detail }) {
    const control = target instanceof Element && target.closest("[data-square], [data-action]");
    if (!(control instanceof HTMLElement) || control.matches(DISABLED)) return;
    const { action = `square:${control.dataset.square}` } = control.dataset;
    // These may be under the second half of a double tap, and none can be taken back.
    if (detail > 1 && ["skip", "continue", "hint"].includes(action)) return;
    // The first half has put another button under the finger.
    if (detail === 2 && !control.dataset.square && action !== this.#lastAction) return;
    // After a move it would put "already taken" in the place of the verdict.
    if (detail > 1 && this.#wasMove && control.matches("[data-disc=black], [data-disc=white]")) return;
    this.#wasMove = control.matches("[data-legal][data-disc=empty]");
    this.#lastAction = action;
    if (action !== "sound") return this.#send(action);
    sound.update(({ on }) => ({ on: !on }));
    this.#showSound()?.then(({ sample }) => sample());
  }

  /** Sound belongs to no page, so its button is set here. */
  #showSound() {
    const { on } = sound.read();
    this.#all("[data-action=sound]")[0]?.setAttribute("aria-pressed", String(on));
    return on ? import("./sound.js").catch(() => ({ sample() {} })) : undefined;
  }

  /** @param {KeyboardEvent} event */
  #onKey(event) {
    const { target, key } = event;
    if (!(target instanceof HTMLElement) || target.matches("input, select, textarea")) return;
    if (event.altKey || event.ctrlKey || event.metaKey || event.shiftKey) return;
    const square = target.dataset.square ? squareAfter(target, key) : undefined;
    const step = STEP_KEYS[key];
    const control = step && this.querySelector(`[data-action="${step}"]`);
    if (square) square.focus();
    else if (!step || !control) return;
    else if (!control.matches(DISABLED)) this.#send(step);
    event.preventDefault();
    if (target.closest(".board-moves")) this.#all(".board-moves [aria-current]")[0]?.focus();
  }

  /** @param {string} selector */
  #all(selector) {
    return /** @type {HTMLElement[]} */ ([...this.querySelectorAll(selector)]);
  }

  #keepTabStops() {
    keepOneTabStop(this.#all("[data-square]"), "[tabindex='0']");
    keepOneTabStop(this.#all(".board-moves button"), "[aria-current]");
    keepOneTabStop(this.#all(".board-live data"), "[tabindex='0']");
  }

  /** The control that had the focus is gone, so it moves to the likeliest next choice. */
  #refocus() {
    const [next] = [
      ...this.#all(".board-live .primary:not([aria-disabled])"),
      ...this.#all("[data-square][tabindex='0']"),
    ];
    next?.focus({ preventScroll: true });
  }

  #revealCurrentMove() {
    const [current] = this.#all(".board-moves [aria-current]");
    const list = current?.parentElement;
    if (current && list) list.scrollLeft = current.offsetLeft - list.clientWidth / 2;
  }

  /** @param {string[]} reel */
  #play(reel) {
    clearTimeout(this.#reelTimer);
    this.removeAttribute("playing");
    const picture = this.querySelector(".board-surface > svg");
    if (!picture || reel.length === 0) return;
    const pictures = [...reel, picture.outerHTML];
    const pause = Math.max(450, Math.min(1000, 6000 / pictures.length));
    const advance = () => {
      patchElement(picture, pictures.shift() ?? "");
      this.toggleAttribute("playing", pictures.length > 0);
      if (pictures.length > 0) this.#reelTimer = window.setTimeout(advance, pause);
    };
    advance();
  }
}

customElements.define("outflank-board", OutflankBoard);
