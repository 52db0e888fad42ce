/** A worker that answers only the latest of the editor's questions. */

/** Typing asks a new question at every key. */
const PAUSE_MS = 200;
/** A proof cannot be interrupted, only killed. One about to end is cheaper to wait for. */
const GRACE_MS = 1500;

/** What the workers have proved, so that a new one does not start from nothing. */
let proofs = new Uint8Array();

export class Prover {
  /** @type {Worker | undefined} */
  #worker;
  #wanted = "";
  #running = "";
  #pause = 0;
  #grace = 0;
  #onAnswer;

  /** @param {(question: string, answer: string) => void} onAnswer An empty answer is a failure. */
  constructor(onAnswer) {
    this.#onAnswer = onAnswer;
  }

  /** @param {string} question Empty if no answer is wanted. */
  ask(question) {
    if (question === this.#wanted) return;
    this.#wanted = question;
    clearTimeout(this.#pause);
    this.#pause = window.setTimeout(() => this.#advance(), PAUSE_MS);
  }

  #advance() {
    if (this.#running || !this.#wanted) return;
    this.#running = this.#wanted;
    const root = document.documentElement.dataset.root ?? "";
    (this.#worker ??= this.#start()).postMessage({ question: this.#running, root, proofs });
  }

  #start() {
    const worker = new Worker(new URL("./worker.js", import.meta.url), { type: "module" });
    worker.addEventListener("message", ({ data }) => {
      if (worker !== this.#worker) return;
      if (data.proofs?.length > proofs.length) proofs = data.proofs;
      if (data.started) this.#grace = window.setInterval(() => this.#dropIfUnwanted(), GRACE_MS);
      else this.#finish(data.answer);
    });
    worker.addEventListener("error", (event) => {
      event.preventDefault();
      if (worker === this.#worker) this.#finish("");
    });
    return worker;
  }

  #dropIfUnwanted() {
    if (this.#running !== this.#wanted) this.#finish("");
  }

  /** @param {string} answer */
  #finish(answer) {
    const question = this.#running;
    clearInterval(this.#grace);
    this.#running = "";
    if (!answer) {
      this.#worker?.terminate();
      this.#worker = undefined;
    }
    if (question === this.#wanted) {
      this.#wanted = "";
      this.#onAnswer(question, answer);
    }
    this.#advance();
  }
}
