// A page's dealings with the match server. It touches neither the DOM nor storage: the caller
// draws the events, and keeps the token of `invited` and `match` to hand to `resume` after a reload.

import { findServer } from "./find.js";
import { Link } from "./link.js";

/** @import { Game, Match, News, Reply, Request } from "./protocol.js" */

/**
 * Besides the server's news:
 * - `unavailable`: nothing began. The reason is `no_server`, `unreachable`, `full` or `version`.
 * - `reconnecting`: the seat is being won back. The next `match` or `invited` ends that.
 * - `seat_lost`: `unknown_seat` (forget the token) or `replaced` (another tab has the seat).
 * - `refused`: the server turned a request down. `code` says why.
 * @typedef {News
 *   | {type: "unavailable", reason: string}
 *   | {type: "reconnecting"}
 *   | {type: "seat_lost", reason: string}
 *   | {type: "refused", code: string}} OnlineEvent
 */

const FIRST_RETRY_MS = 250;
const LONGEST_RETRY_MS = 5000;

export class Connection {
  #root;
  #game;
  #emit;
  #visitor;
  /** Rises with each new start, so that what an earlier one awaited is dropped. */
  #attempt = 0;
  #retries = 0;
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #retryTimer;
  /** @type {Link | null} */
  #link = null;
  /** @type {string | null} */
  #token = null;
  /** @type {Match | null} */
  #match = null;
  /**
   * What the player did that the server has yet to confirm. It is sent again after a reconnection.
   * @type {{request: Request, isDue: (match: Match) => boolean} | null}
   */
  #pending = null;

  /**
   * @param {string | URL} root The site's root, as a whole address.
   * @param {Game} game
   * @param {(event: OnlineEvent) => void} onEvent
   * @param {() => string | undefined} [visitor] The name by which the server knows this person.
   */
  constructor(root, game, onEvent, visitor = () => undefined) {
    this.#root = root;
    this.#game = game;
    this.#emit = onEvent;
    this.#visitor = visitor;
  }

  /** Leads to `match`, or to `waiting` and then `match` or `no_opponent`. */
  queue() {
    this.#start({ type: "queue", game: this.#game });
  }

  /** Leads to `invited`, whose code goes into the link for a friend. */
  invite() {
    this.#start({ type: "invite", game: this.#game });
  }

  /** @param {string} code */
  join(code) {
    this.#start({ type: "join", game: this.#game, code });
  }

  /** @param {string} token */
  resume(token) {
    this.#start({ type: "resume", token });
  }

  /** Leads to `cancelled`, or to `match` if an opponent came first: the server decides. */
  cancel() {
    if (this.#link?.ready) this.#link.send({ type: "cancel" });
    else if (!this.#match) this.#end({ type: "cancelled" });
  }

  /** @param {string} move Such as `f5` or `26x17x10`. It counts once a `match` event holds it. */
  move(move) {
    const ply = this.#match?.moves.length ?? 0;
    if (this.#pending) return;
    this.#act({ type: "move", ply, move }, (match) => !match.result && match.moves.length === ply);
  }

  resign() {
    this.#act({ type: "resign" }, (match) => !match.result);
  }

  rematch() {
    this.#act({ type: "rematch" }, (match) => Boolean(match.result) && match.rematch !== "you");
  }

  /** Ends all events. A seat stays on the server until its clock runs out. */
  close() {
    this.#attempt += 1;
    this.#retries = 0;
    clearTimeout(this.#retryTimer);
    this.#link?.close();
    this.#link = this.#token = this.#match = this.#pending = null;
  }

  /** @param {OnlineEvent} event */
  #end(event) {
    this.close();
    this.#emit(event);
  }

  /** @param {Request} request */
  #start(request) {
    this.close();
    if (request.type === "resume") this.#token = request.token;
    // Two tabs that make up a name in the same instant have agreed on one by the time it is sent.
    this.#visitor();
    this.#find(request);
  }

  /** @param {Request} first */
  async #find(first) {
    const attempt = this.#attempt;
    const url = await findServer(this.#root);
    if (attempt !== this.#attempt) return;
    if (url) this.#open(url, first);
    else if (url === null) this.#end({ type: "unavailable", reason: "no_server" });
    else this.#retry((resume) => this.#find(resume));
  }

  /**
   * @param {string} url
   * @param {Request} first
   */
  #open(url, first) {
    /** @param {Reply} reply */
    const onReply = (reply) => {
      if (reply.type !== "welcome") return this.#receive(reply);
      this.#link?.send(first);
    };
    this.#link = new Link(url, this.#visitor(), onReply, () => this.#retry((resume) => this.#open(url, resume)));
  }

  /**
   * A seat is tried for until it is won back. Anything else fails at once.
   * @param {(resume: Request) => void} again
   */
  #retry(again) {
    const token = this.#token;
    if (!token) return this.#end({ type: "unavailable", reason: "unreachable" });
    // The random part keeps a restarted server from meeting all its players in one instant.
    const delay = Math.min(FIRST_RETRY_MS * 2 ** this.#retries, LONGEST_RETRY_MS) * (0.5 + Math.random() / 2);
    this.#retryTimer = setTimeout(() => again({ type: "resume", token }), delay);
    if (this.#retries++ === 0) this.#emit({ type: "reconnecting" });
  }

  /**
   * @param {Request} request
   * @param {(match: Match) => boolean} isDue
   */
  #act(request, isDue) {
    const round = this.#match?.round;
    if (!this.#match || !isDue(this.#match)) return;
    this.#pending = { request, isDue: (match) => match.round === round && isDue(match) };
    if (this.#retries === 0) this.#link?.send(request);
  }

  /** @param {Reply} reply */
  #receive(reply) {
    switch (reply.type) {
      case "match":
        this.#match = reply;
        if (!this.#pending?.isDue(reply)) this.#pending = null;
        if (this.#pending && this.#retries > 0) this.#link?.send(this.#pending.request);
        return this.#seat(reply);
      case "invited":
        return this.#seat(reply);
      case "waiting":
        return this.#emit(reply);
      case "no_opponent":
      case "cancelled":
      case "invitation_expired":
        return this.#end(reply);
      case "error":
        return this.#refused(reply.code);
    }
  }

  /** @param {News & {token: string}} news */
  #seat(news) {
    this.#token = news.token;
    this.#retries = 0;
    this.#emit(news);
  }

  /** @param {string} code */
  #refused(code) {
    // A late cancel has been answered by `match`. After the other two the server hangs up.
    if (code === "not_waiting" || code === "too_fast" || (code === "full" && this.#token)) return;
    if (code === "unknown_seat" || code === "replaced") return this.#end({ type: "seat_lost", reason: code });
    if (code === "full" || code === "version") return this.#end({ type: "unavailable", reason: code });
    this.#pending = null;
    if (this.#token) this.#emit({ type: "refused", code });
    else this.#end({ type: "refused", code });
  }
}
