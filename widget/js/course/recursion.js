/** Drives the board that steps through the recursive flip, and lights the line that is running. */
import { Tracer } from "../../wasm/board.js";
import { OutflankBoard } from "../board/element.js";
import { wake } from "../lesson.js";

/** @param {OutflankBoard} board */
function drive(board) {
  const tracer = new Tracer(board.dataset.moves ?? "", board.dataset.origin ?? "");
  const source = board.querySelector("pre");
  const lines = source?.textContent?.split("\n") ?? [];
  /** @param {string} action */
  const act = (action) => {
    board.show(tracer.act(action));
    const running = tracer.line();
    source?.style.setProperty("--line", String(running ? lines.findIndex((line) => line.includes(running)) : -9));
  };
  board.onAction(act);
  act("");
}

// This waits for the module that the page's stories load.
await wake();
for (const board of document.querySelectorAll("outflank-board[data-origin]")) {
  try {
    if (board instanceof OutflankBoard) drive(board);
  } catch (error) {
    board.querySelector(".board-live")?.replaceWith(`This board could not be started: ${error}`);
  }
}
