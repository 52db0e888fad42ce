/** Wakes the Checkers stories on a page. */
import init, { open } from "../wasm/checkers.js";
import { serveStories } from "./board/story.js";

export const wake = serveStories("checkers", init, open);
