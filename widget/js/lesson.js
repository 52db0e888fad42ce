/** Wakes the Reversi stories on a page. */
import init, { open } from "../wasm/board.js";
import { serveStories } from "./board/story.js";

export const wake = serveStories("reversi", init, open);
