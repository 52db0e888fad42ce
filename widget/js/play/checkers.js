import init, { open } from "../../wasm/play_checkers.js";
import told from "../../words/checkers.ftl.js";
import refusals from "../../words/checkers-rules.ftl.js";
import hints from "../../words/hints.ftl.js";
import levels from "../../words/play-checkers.ftl.js";

/** @type {Worker | undefined} */
let worker;

/** @type {import("./exchange.js").Rules} */
export const rules = {
  key: "checkers",
  init,
  open,
  words: [...levels, ...refusals, ...hints, ...told],
  // These searches are short, so one that is no longer wanted is left to finish.
  think: (thought) =>
    new Promise((resolve, reject) => {
      const fail = () => {
        worker?.terminate();
        worker = undefined;
        reject(new Error("the computer did not load"));
      };
      const { port1, port2 } = new MessageChannel();
      port1.onmessage = ({ data }) => (data ? resolve(data) : fail());
      worker ??= new Worker(new URL("./checkers-worker.js", import.meta.url), { type: "module" });
      worker.onerror = fail;
      worker.postMessage(thought, [port2]);
    }),
};
