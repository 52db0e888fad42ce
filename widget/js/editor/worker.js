/** Proves things off the page's thread. `prover.js` is the way to use it. */
import init, { Prover } from "../../wasm/editor.js";

const loaded = init();
/** @type {Prover | undefined} */
let prover;

self.addEventListener("message", async ({ data: { question, root, proofs } }) => {
  try {
    await loaded;
    prover ??= new Prover(proofs);
    self.postMessage({ started: true });
    self.postMessage({ answer: prover.answer(question, root), proofs: prover.proofs() });
  } catch {
    self.postMessage({ answer: "" });
  }
});
