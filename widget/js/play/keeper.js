/** Keeps the game on the board in storage, without ever writing over another tab's moves. */
import { games, scores } from "../storage/stores/games.js";

/** @import { Game } from "./messages.js" */
/** @import { SavedGame } from "../storage/stores/games.js" */

/** @type {(one: Game, other: Game) => boolean} */
const sameMoves = (one, other) => one.moves.join() === other.moves.join();

/** @type {(one: Game, other: Game) => boolean} */
const same = (one, other) =>
  one.id === other.id && sameMoves(one, other) && JSON.stringify(one.opponent) === JSON.stringify(other.opponent);

/** @param {Game} game Whether the person has yet to make a move in it. */
const isUntouched = ({ moves, opponent }) => moves.length <= (opponent.computer?.side === "white" ? 1 : 0);

export class Keeper {
  /** @type {Game | undefined} The game as this tab last read or wrote it. */
  #known;

  /** @param {(game: SavedGame) => void} onChange Called when another tab changes the game. */
  constructor(onChange) {
    games.watch((all) => {
      const stored = all.find(({ id }) => id === this.#known?.id);
      if (stored && this.#known && !same(stored, this.#known)) onChange(stored);
    });
  }

  /** @param {string | undefined} id */
  find(id) {
    return games.read().find((game) => game.id === id);
  }

  /** @param {Game} game One that has just been read from storage. */
  adopt(game) {
    this.#known = game;
  }

  /**
   * Saves the game if it has changed. Returns false if another tab has changed it differently.
   * @param {Game} game
   */
  keep(game) {
    const known = this.#known;
    if (known && same(game, known)) return true;
    const stored = this.find(game.id);
    if (stored && known?.id === game.id && !sameMoves(stored, known) && !sameMoves(stored, game)) return false;

    this.#known = game;
    const saved = { ...game, at: Date.now() };
    /** @param {SavedGame} other */
    const stays = (other) => other.id !== game.id && !(other.id === known?.id && isUntouched(other));
    games.update((all) => games.definition.merge([saved], all.filter(stays)));
    if (game.over && game.opponent.computer) {
      scores.update((all) => scores.definition.merge([saved], all.filter(stays)));
    }
    return true;
  }
}
