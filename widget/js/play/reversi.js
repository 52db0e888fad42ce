import init, { open } from "../../wasm/play.js";
import hints from "../../words/hints.ftl.js";
import levels from "../../words/play-reversi.ftl.js";
import refusals from "../../words/reversi-rules.ftl.js";
import { ask } from "../search/client.js";

/** @type {import("./exchange.js").Rules} */
export const rules = {
  key: "reversi",
  init,
  open,
  words: [...levels, ...refusals, ...hints],
  think: async ({ position, request: { level, seed } }, signal) =>
    (await ask({ kind: "choose", position: position ?? "", level, seed }, signal)).move,
};
