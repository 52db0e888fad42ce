/** Wakes the Checkers stories on a page. */
import init, { open } from "../wasm/checkers.js";
import checkers from "../words/checkers.ftl.js";
import rules from "../words/checkers-rules.ftl.js";
import { serveStories } from "./board/story.js";

export const wake = serveStories("checkers", init, open, [...rules, ...checkers]);
