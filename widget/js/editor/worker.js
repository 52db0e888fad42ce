/** Proves things off the page's thread. `prover.js` and `check.js` are the ways to use it. */
import init, { Prover } from "../../wasm/editor.js";
import { WORDS } from "./catalogue.js";

const loaded = init();
/** @type {Prover | undefined} */
let prover;

self.addEventListener("message", async ({ data: { task, yaml, strict, proofs = new Uint8Array() } }) => {
  try {
    await loaded;
    prover ??= new Prover(proofs, WORDS);
    self.postMessage({ started: true });
    const findings = JSON.parse(task ? prover.perform(task) : prover.check(yaml, strict));
    self.postMessage({ findings, proofs: prover.proofs() });
  } catch {
    self.postMessage({ findings: null });
  }
});
