/** Wakes the Reversi stories on a page. */
import init, { open } from "../wasm/board.js";
import rules from "../words/reversi-rules.ftl.js";
import { serveStories } from "./board/story.js";

export const wake = serveStories("reversi", init, open, rules);
