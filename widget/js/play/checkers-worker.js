/** The Checkers computer, off the page's thread. It answers on the port that came with a question. */
import init, { think } from "../../wasm/play_checkers.js";

const started = init();

addEventListener("message", async ({ data: { moves, request }, ports: [port] }) => {
  port.postMessage(await started.then(() => think(moves, request.level, request.seed)).catch(() => undefined));
});
