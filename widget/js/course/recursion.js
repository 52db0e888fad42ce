/** Drives the board that steps through the recursive flip, and lights the line that is running. */
import { trace } from "../../wasm/board.js";
import recursion from "../../words/recursion.ftl.js";
import rules from "../../words/reversi-rules.ftl.js";
import { OutflankBoard } from "../board/element.js";
import { WORDS } from "../board/story.js";
import { Bridge } from "../bridge.js";
import { wake } from "../lesson.js";
import { speaker } from "../words.js";

const say = speaker(recursion);

/** @param {OutflankBoard} board */
function drive(board) {
  const page = trace(board.dataset.moves ?? "", board.dataset.origin ?? "", JSON.stringify([...WORDS, ...rules, ...recursion]));
  const source = board.querySelector("pre");
  const lines = source?.textContent?.split("\n") ?? [];
  /** @param {string[]} effects */
  const light = ([running]) =>
    source?.style.setProperty("--line", String(running ? lines.findIndex((line) => line.includes(running)) : -9));
  new Bridge(page, board, light).draw();
}

// This waits for the module that the page's stories load.
await wake();
for (const board of document.querySelectorAll("outflank-board[data-origin]")) {
  try {
    if (board instanceof OutflankBoard) drive(board);
  } catch (cause) {
    board.querySelector(".board-live")?.replaceWith(say("recursion-failed", { cause: String(cause) }));
  }
}
