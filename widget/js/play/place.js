/** What each tab is playing. Its history entry says so to a reload, and a lock to the other tabs. */
import { seats } from "../storage/stores/seats.js";

/** @import { Place } from "./exchange.js" */

/** The tokens of the stored seats in which no open tab is sitting. */
export async function freeSeats() {
  const locks = await navigator.locks?.query().catch(() => undefined);
  return seats.read().flatMap(({ token }) => (locks?.held?.some(({ name }) => name === token) ? [] : [token]));
}

export class Whereabouts {
  /** @type {Place | undefined} */
  #place;
  #release = () => {};

  constructor() {
    // A link to this same page, and Back from it, each bring up another entry.
    addEventListener("popstate", () => this.#write());
  }

  /** @param {Place} place */
  set(place) {
    if (place.seat !== this.#place?.seat) this.#lock(place.seat);
    this.#place = place;
    this.#write();
  }

  /** @param {Place["seat"]} token */
  #lock(token) {
    this.#release();
    if (!token) return;
    const released = new Promise((resolve) => (this.#release = () => resolve(undefined)));
    navigator.locks?.request(token, { mode: "shared" }, () => released).catch(() => {});
  }

  #write() {
    try {
      history.replaceState({ ...history.state, play: this.#place }, "");
    } catch {
      // Safari limits how often this may be called. A reload then finds the game in storage.
    }
  }
}
