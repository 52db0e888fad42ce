/** The Checkers computer, off the page's thread. It answers on the port that came with a question. */
import init, { think } from "../../wasm/play_checkers.js";

const started = init();

addEventListener("message", async ({ data: { moves, level, seed }, ports: [port] }) => {
  port.postMessage(await started.then(() => think(moves, level, seed)).catch(() => undefined));
});
