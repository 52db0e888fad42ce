/** The page's side of the library: its worker, the filter, the list of games and the archive's files. */
import { patchChildren } from "../board/patch.js";
import { element } from "../dom.js";
import { askToPersist } from "../storage/store.js";
import { clicked, find } from "./dom.js";

/**
 * @import { PageEffect, Request } from "./library-worker.js"
 *
 * @typedef {object} Board What the library does to the board.
 * @property {(fragment: string, problems: object[]) => void} open
 * @property {(statistics: object | null) => void} survey
 * @property {(filter: Record<string, string>) => void} keepFilter Has it come back as `history.state.filter`.
 */

/** The list is not drawn for a position that the reader only steps through. */
const LINGER_MS = 250;

/** @param {HTMLInputElement | HTMLSelectElement} field The name of its action. */
const nameOf = (field) => (field.type === "search" ? "search" : field.name);

export class Library {
  #section;
  #board;
  #onFailure;
  #worker = new Worker(new URL("./library-worker.js", import.meta.url), { type: "module" });
  /** @type {Map<number, () => void>} */
  #unanswered = new Map();
  #lastId = 0;
  #listTimer = 0;
  #listening = new AbortController();
  /** @type {{ latest: string } | undefined} Set while a position is being surveyed. */
  #surveying;

  /**
   * @param {HTMLElement} section
   * @param {Board} board
   * @param {() => void} onFailure After that, this library does nothing more.
   */
  constructor(section, board, onFailure) {
    this.#section = section;
    this.#board = board;
    this.#onFailure = onFailure;
    // A course's own template may lack these two places.
    if (!section.querySelector(".open-filter")) this.#part("open-many").prepend(element("div", { class: "open-filter" }));
    if (!section.querySelector(".open-files")) section.append(element("div", { class: "open-files" }));
    Object.assign(this.#part("open-report"), { id: "archive", tabIndex: -1 });

    this.#worker.addEventListener("message", ({ data }) => this.#hear(data));
    this.#worker.addEventListener("error", (event) => {
      event.preventDefault();
      this.#fail();
    });
    const { signal } = this.#listening;
    section.addEventListener("click", (event) => this.#onClick(event), { signal });
    section.addEventListener("input", ({ target }) => this.#onInput(target), { signal });
  }

  /** @param {Request} request */
  ask(request) {
    return new Promise((resolve) => {
      this.#unanswered.set(++this.#lastId, () => resolve(undefined));
      this.#worker.postMessage({ id: this.#lastId, request });
    });
  }

  /** Puts back the filter that the page had before a reload. */
  async restoreFilter() {
    const filter = history.state?.filter ?? {};
    await Promise.all(Object.entries(filter).map(([name, value]) => this.ask({ press: `${name}:${value}` })));
    for (const field of this.#fields()) if (filter[nameOf(field)]) field.value = filter[nameOf(field)];
    this.#keepFilter();
  }

  /** @param {string} position Of those that come while one is being surveyed, only the last is. */
  async watch(position) {
    if (this.#surveying) return void (this.#surveying.latest = position);
    const surveying = (this.#surveying = { latest: position });
    await this.ask({ position });
    this.#surveying = undefined;
    if (surveying.latest !== position) this.watch(surveying.latest);
  }

  /** @param {string} name */
  #part(name) {
    return find(this.#section, `.${name}`, HTMLElement);
  }

  #fields() {
    return /** @type {(HTMLInputElement | HTMLSelectElement)[]} */ ([...this.#part("open-many").querySelectorAll("input, select")]);
  }

  #keepFilter() {
    this.#board.keepFilter(Object.fromEntries(this.#fields().map((field) => [nameOf(field), field.value])));
  }

  /**
   * The focus and the open list of files outlast it.
   * @param {string} name
   * @param {string} html
   */
  #draw(name, html) {
    const part = this.#part(name);
    const [hadFocus, wasOpen] = [part.contains(document.activeElement), Boolean(part.querySelector("details[open]"))];
    patchChildren(part, html);
    part.querySelector("details")?.toggleAttribute("open", wasOpen);
    if (!hadFocus || part.contains(document.activeElement)) return;
    (this.#section.querySelector("summary") ?? this.#part("open-report")).focus({ preventScroll: true });
  }

  /** @param {{ parts?: string[][], effects?: PageEffect[], answered?: number, failure?: string }} message */
  #hear({ parts = [], effects = [], answered = 0, failure }) {
    if (failure !== undefined) return this.#fail();
    for (const [name, html] of parts) {
      if (name === "open-list") clearTimeout(this.#listTimer);
      if (name === "open-list" && this.#surveying) this.#listTimer = window.setTimeout(() => this.#draw(name, html), LINGER_MS);
      else this.#draw(name, html);
    }
    effects.forEach((effect) => this.#perform(effect));
    this.#unanswered.get(answered)?.();
    return void this.#unanswered.delete(answered);
  }

  /** @param {PageEffect} effect */
  #perform(effect) {
    if (effect.kind === "open") this.#board.open(effect.fragment, effect.problems);
    else if (effect.kind === "listed") this.#part("open-many").hidden = !effect.isList;
    else if (effect.kind === "surveyed") {
      this.#board.survey(effect.statistics);
      this.#part("open-list").scrollTop = 0;
    } else if (effect.kind === "cleared") {
      for (const field of this.#part("open-many").querySelectorAll("input")) field.value = "";
      for (const field of this.#part("open-many").querySelectorAll("select")) field.selectedIndex = 0;
      this.#keepFilter();
    } else if (effect.kind === "reported") {
      this.#part("open-report").scrollIntoView({ block: effect.isNew ? "start" : "nearest" });
      if (effect.isNew) askToPersist();
    }
  }

  /** @param {EventTarget | null} field */
  #onInput(field) {
    const isFilter = (field instanceof HTMLInputElement || field instanceof HTMLSelectElement) && field.closest(".open-many");
    if (!isFilter) return;
    this.ask({ press: `${nameOf(field)}:${field.value}` });
    this.#keepFilter();
  }

  /** @param {MouseEvent} event */
  async #onClick(event) {
    const button = clicked(event, "[data-action]:not([aria-disabled])");
    if (!button?.dataset.action) return;
    const lastRow = [...this.#section.querySelectorAll("[data-game]")].length;
    await this.ask({ press: button.dataset.action });
    const next = button.hasAttribute("data-more")
      ? this.#section.querySelectorAll("[data-game]")[lastRow]
      : this.#section.querySelector("[data-action=spare]");
    if (next instanceof HTMLElement && button.matches("[data-more], [data-action^=remove]")) next.focus();
  }

  #fail() {
    this.#worker.terminate();
    this.#listening.abort();
    this.#unanswered.forEach((resolve) => resolve());
    this.#perform({ kind: "cleared" });
    this.#perform({ kind: "listed", isList: false });
    this.#part("open-files").replaceChildren();
    this.#board.survey(null);
    this.#onFailure();
  }
}
