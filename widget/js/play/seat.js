/** A room's line to the match server, and the token that wins its seat back. */
import { Connection } from "../online/connection.js";
import { seats } from "../storage/stores/seats.js";

/** @import { OnlineEvent } from "../online/connection.js" */
/** @import { Game, Match } from "../online/protocol.js" */

/**
 * A seat that was left behind: one that is stored, and that no open tab is sitting in.
 * @param {Game} game
 */
export async function freeSeat(game) {
  const stored = seats.read().filter((seat) => seat.game === game);
  if (stored.length === 0) return undefined;
  const locks = await navigator.locks?.query().catch(() => undefined);
  return stored.find(({ token }) => !locks?.held?.some(({ name }) => name === token))?.token;
}

export class Seat {
  /** @type {string | undefined} */
  token;
  /** Whether the server has the board, from the first request until the room leaves. */
  isBusy = false;
  #game;
  #connection;
  #tell;
  /** @type {Match | undefined} */
  #match;
  #releaseLock = () => {};

  /**
   * @param {string} root
   * @param {Game} game
   * @param {(news: object) => void} tell
   */
  constructor(root, game, tell) {
    this.#game = game;
    this.#tell = tell;
    this.#connection = new Connection(root, game, (event) => this.#hear(event));
  }

  /** @param {string} token */
  resume(token) {
    this.#sit(token);
    this.isBusy = true;
    this.#connection.resume(token);
  }

  /** @param {import("./messages.js").Order} order */
  send(order) {
    const connection = this.#connection;
    if (["queue", "invite", "join", "leave"].includes(order.type)) this.#standUp();
    this.isBusy = order.type !== "leave";
    if (order.type === "join") connection.join(order.code);
    else if (order.type === "move") connection.move(order.name);
    else if (order.type !== "leave") connection[order.type]();
  }

  /** @param {OnlineEvent} event */
  #hear(event) {
    if (!this.isBusy) return;
    switch (event.type) {
      case "match":
        this.#match = event;
        this.#sit(event.token);
        this.#store(!event.result);
        return this.#tell({ match: event });
      case "invited":
        this.#sit(event.token);
        this.#store(true);
        return this.#tell({ invited: event });
      case "waiting":
        return this.#tell({ waiting: { ms: event.wait_ms } });
      case "no_opponent":
        return this.#tell({ noOpponent: {} });
      case "cancelled":
      case "reconnecting":
        return this.#tell({ [event.type]: {} });
      case "invitation_expired":
        return this.#tell({ failed: "expired" });
      case "seat_lost":
      case "unavailable":
        // The token is still good if another tab has the seat, or the trouble may pass.
        if (["unknown_seat", "no_server"].includes(event.reason)) this.#store(false);
        this.#sit(undefined);
        return this.#tell({ failed: event.reason });
      case "refused":
        // The board goes back to what the server last confirmed.
        return this.#tell(this.#match ? { match: { ...this.#match, clock_ms: null } } : { failed: event.code });
    }
  }

  /** A match that is still being played stays stored, so that the next visit returns to it. */
  #standUp() {
    const wasWaiting = this.isBusy && !this.#match;
    this.isBusy = false;
    if (wasWaiting) {
      this.#connection.cancel();
      this.#store(false);
    }
    this.#connection.close();
    this.#sit(undefined);
    this.#match = undefined;
  }

  /** @param {string | undefined} token */
  #sit(token) {
    if (token === this.token) return;
    this.#releaseLock();
    this.token = token;
    if (!token) return;
    const released = new Promise((resolve) => (this.#releaseLock = () => resolve(undefined)));
    navigator.locks?.request(token, { mode: "shared" }, () => released).catch(() => {});
  }

  /** @param {boolean} wanted */
  #store(wanted) {
    const { token } = this;
    if (!token || seats.read().some((seat) => seat.token === token) === wanted) return;
    const added = wanted ? [{ token, game: this.#game, at: Date.now() }] : [];
    seats.update((all) => [...added, ...all.filter((seat) => seat.token !== token)]);
  }
}
