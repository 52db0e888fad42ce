import init, { enter } from "../../wasm/play.js";
import { ask } from "../search/client.js";

/** @type {import("./messages.js").Rules} */
export const rules = {
  key: "reversi",
  enter: (...settings) => init().then(() => enter(...settings)),
  think: async ({ position, level, seed }, signal) =>
    (await ask({ kind: "choose", position: position ?? "", level, seed }, signal)).move,
};
