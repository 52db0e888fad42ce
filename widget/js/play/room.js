/** Joins a board to a room in the engine, and does the work that the room's replies ask for. */
import { settings } from "../storage/stores/games.js";
import { Clock } from "./clock.js";
import { Keeper } from "./keeper.js";
import { Seat } from "./seat.js";

/** @import { Door, Reply, Rules, Thought } from "./messages.js" */
/** @import { OutflankBoard } from "../board/element.js" */
/** @import { SavedGame } from "../storage/stores/games.js" */

/** The computer lets the last move's discs finish turning before it plays. */
const PAUSE_MS = matchMedia("(prefers-reduced-motion: reduce)").matches ? 250 : 650;
const ROOT = new URL(document.documentElement.dataset.root ?? "", location.href).href;

export class Room {
  /** @type {string | undefined} The stored game that is on the board. */
  gameId;
  onGameChange = () => {};
  #board;
  #rules;
  #door;
  #clock;
  #seat;
  #keeper = new Keeper((game) => this.#follow(game));
  #thinking = { about: "", control: new AbortController() };

  /**
   * The board stays as it is until the room is first told something.
   * @param {OutflankBoard} board
   * @param {Rules} rules
   */
  static async open(board, rules, embedded = false) {
    const [seed] = crypto.getRandomValues(new BigUint64Array(1));
    return new Room(board, rules, await rules.enter(ROOT, embedded, seed));
  }

  /**
   * @param {OutflankBoard} board
   * @param {Rules} rules
   * @param {Door} door
   */
  constructor(board, rules, door) {
    this.#board = board;
    this.#rules = rules;
    this.#door = door;
    this.#clock = new Clock(board);
    this.#seat = new Seat(ROOT, rules.key, (news) => this.tell({ news }));
    const chosen = settings.read()[rules.key];
    if (chosen) this.ask({ settings: chosen });
    board.onAction((action) => (action === "copy" ? this.#copyLink() : this.press(action)));
    board.addEventListener("change", ({ target }) => {
      if (target instanceof HTMLSelectElement) this.press(`${target.name}:${target.value}`);
    });
    // The tab that was to make the computer's move may have been closed.
    addEventListener("focus", () => this.press(""));
  }

  /** @param {string} action */
  press(action) {
    this.tell({ press: action });
    if (["computer", "beside", "link", "queue", "invite"].includes(action)) this.reveal();
  }

  /** Brings the visitor to the board: by scrolling back to it, and with the keyboard's focus. */
  reveal() {
    const square = this.#board.querySelector("[data-legal]");
    if (square instanceof HTMLElement && document.activeElement?.matches(":focus-visible")) {
      square.focus({ preventScroll: true });
    }
    const stage = this.#board.querySelector(".board-stage");
    if (stage && stage.getBoundingClientRect().top < 0) stage.scrollIntoView();
  }

  /** @param {SavedGame} game */
  resume(game) {
    this.#keeper.adopt(game);
    this.tell({ resume: game });
  }

  /** @param {string} token */
  rejoin(token) {
    this.#seat.resume(token);
    this.tell({ rejoin: {} });
  }

  /** After a reload, takes up whatever this tab was playing. Returns whether there was anything. */
  returnToPlace() {
    const { seat, id } = history.state?.play ?? {};
    const game = this.#keeper.find(id);
    if (seat) this.rejoin(seat);
    else if (game) this.resume(game);
    return Boolean(seat || game);
  }

  /**
   * The room's reply, with none of its work done.
   * @param {object} event
   * @returns {Reply}
   */
  ask(event) {
    return JSON.parse(this.#door.tell(JSON.stringify(event)));
  }

  /** @param {object} event */
  tell(event) {
    const reply = this.ask(event);
    const isAnother = this.gameId !== reply.game?.id;
    this.gameId = reply.game?.id;
    if (reply.game && !this.#keeper.keep(reply.game)) return void this.tell({ fork: {} });
    const chosen = reply.settings;
    if (chosen) settings.update((all) => ({ ...all, [this.#rules.key]: chosen }));
    this.#board.show(reply.html, reply.reel);
    this.#clock.show(reply.clock);
    this.#think(reply.think);
    if (reply.order) this.#seat.send(reply.order);
    rememberPlace({ game: this.#rules.key, id: this.gameId, seat: this.#seat.token });
    if (isAnother) this.onGameChange();
  }

  /**
   * Another tab has moved in this game. It also makes the computer's reply, so this one only looks.
   * @param {SavedGame} game
   */
  #follow(game) {
    if (this.#seat.isBusy || game.id !== this.gameId) return;
    this.#keeper.adopt(game);
    this.#board.show(this.ask({ resume: game }).html);
    this.#think(null);
  }

  /** @param {Thought | null} thought */
  async #think(thought) {
    const about = JSON.stringify(thought);
    if (about === this.#thinking.about) return;
    this.#thinking.control.abort();
    this.#thinking = { about, control: new AbortController() };
    if (!thought) return;
    const { signal } = this.#thinking.control;
    const [answer] = await Promise.all([
      this.#rules.think(thought, signal).catch(() => null),
      new Promise((resolve) => setTimeout(resolve, thought.hint ? 0 : PAUSE_MS)),
    ]);
    if (!signal.aborted) this.tell({ answer });
  }

  async #copyLink() {
    const field = this.#board.querySelector("input");
    if (!field) return;
    try {
      await navigator.clipboard.writeText(field.value);
    } catch {
      // A page that came over plain HTTP has only the old way. Failing that, the link stays selected.
      field.select();
      if (!document.execCommand("copy")) return;
    }
    this.press("copied");
  }
}

/**
 * Each tab's history entry says what it is playing, so that two tabs can play two games.
 * @param {{ game: string, id?: string, seat?: string }} place
 */
function rememberPlace(place) {
  if (JSON.stringify(history.state?.play ?? {}) === JSON.stringify(place)) return;
  history.replaceState({ ...history.state, play: place }, "");
}
