/** A worker that performs only the latest of the editor's tasks. */

/** Typing sets a new task at every key. */
const PAUSE_MS = 200;
/** A proof cannot be interrupted, only killed. One about to end is cheaper to wait for. */
const GRACE_MS = 1500;

/** What the workers have proved, so that a new one does not start from nothing. */
let proofs = new Uint8Array();

export class Prover {
  /** @type {Worker | undefined} */
  #worker;
  /** @type {string | null} */
  #wanted = null;
  /** @type {string | null} */
  #running = null;
  #pause = 0;
  #grace = 0;
  #onFindings;

  /** @param {(task: string, findings: object | null) => void} onFindings A failure has none. */
  constructor(onFindings) {
    this.#onFindings = onFindings;
  }

  /** @param {string | null} task */
  want(task) {
    if (task === this.#wanted) return;
    this.#wanted = task;
    clearTimeout(this.#pause);
    this.#pause = window.setTimeout(() => this.#advance(), PAUSE_MS);
  }

  #advance() {
    if (this.#running || !this.#wanted) return;
    this.#running = this.#wanted;
    (this.#worker ??= this.#start()).postMessage({ task: this.#running, proofs });
  }

  #start() {
    const worker = new Worker(new URL("./worker.js", import.meta.url), { type: "module" });
    worker.addEventListener("message", ({ data }) => {
      if (worker !== this.#worker) return;
      if (data.proofs?.length > proofs.length) proofs = data.proofs;
      if (data.started) this.#grace = window.setInterval(() => this.#dropIfUnwanted(), GRACE_MS);
      else this.#finish(data.findings);
    });
    worker.addEventListener("error", (event) => {
      event.preventDefault();
      if (worker === this.#worker) this.#finish(null);
    });
    return worker;
  }

  #dropIfUnwanted() {
    if (this.#running !== this.#wanted) this.#finish(null);
  }

  /** @param {object | null} findings */
  #finish(findings) {
    const task = this.#running;
    clearInterval(this.#grace);
    this.#running = null;
    if (!findings) {
      this.#worker?.terminate();
      this.#worker = undefined;
    }
    if (task && task === this.#wanted) {
      this.#wanted = null;
      this.#onFindings(task, findings);
    }
    this.#advance();
  }
}
