// One socket, from its greeting to its end. A browser can take minutes to notice that a connection
// has died, so this asks the server for a sign of life whenever it has been quiet.

import { VERSION } from "./protocol.js";

const GREETING_MS = 4000;
const QUIET_MS = 8000;

export class Link {
  /** Whether the server has answered the greeting. */
  ready = false;
  #socket;
  #onLost;
  #listening = new AbortController();
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #timer;

  /**
   * @param {string} url
   * @param {string | undefined} visitor
   * @param {(reply: import("./protocol.js").Reply) => void} onReply
   * @param {() => void} onLost Called once, and never after `close`.
   */
  constructor(url, visitor, onReply, onLost) {
    this.#onLost = onLost;
    this.#socket = openSocket(url);
    this.#after(this.#socket ? GREETING_MS : 0, () => this.#lose());
    const { signal } = this.#listening;
    const greet = () => this.send({ type: "hello", version: VERSION, visitor });
    /** @param {MessageEvent} event */
    const receive = (event) => {
      const reply = parse(event.data);
      if (!reply) return this.#lose();
      this.ready ||= reply.type === "welcome";
      this.#after(QUIET_MS, () => this.#probe());
      onReply(reply);
    };
    this.#socket?.addEventListener("open", greet, { signal });
    this.#socket?.addEventListener("message", receive, { signal });
    this.#socket?.addEventListener("close", () => this.#lose(), { signal });
  }

  /** @param {import("./protocol.js").Request} request */
  send(request) {
    if (this.#socket?.readyState === WebSocket.OPEN) this.#socket.send(JSON.stringify(request));
  }

  close() {
    this.ready = false;
    clearTimeout(this.#timer);
    this.#listening.abort();
    this.#socket?.close();
  }

  #probe() {
    this.send({ type: "ping" });
    this.#after(QUIET_MS, () => this.#lose());
  }

  #lose() {
    this.close();
    this.#onLost();
  }

  /**
   * @param {number} delay
   * @param {() => void} action
   */
  #after(delay, action) {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(action, delay);
  }
}

/**
 * A browser refuses at once to open an insecure socket from a secure page.
 * @param {string} url
 */
function openSocket(url) {
  try {
    return new WebSocket(url);
  } catch {
    return null;
  }
}

/**
 * @param {string} text
 * @returns {import("./protocol.js").Reply | null}
 */
function parse(text) {
  try {
    return JSON.parse(text);
  } catch {
    return null;
  }
}
