// Finishes a Reversi ending perfectly, with the command-line solver choosing the reader's moves.

import { spawnSync } from "node:child_process";
import { binary } from "./outflank.js";

export async function playOut(board) {
  for (;;) {
    await board.locator("[data-legal], .board-verdict").first().waitFor();
    const position = await board.evaluate((element) => {
      if (element.querySelector(".board-verdict")) return undefined;
      const letters = { black: "X", white: "O", empty: "-" };
      const squares = [...element.querySelectorAll("[data-square]")].map((square) => letters[square.dataset.disc]);
      return `${squares.join("")} ${letters[element.querySelector(".board-surface").dataset.turn]};`;
    });
    if (!position) return;
    const { move } = JSON.parse(spawnSync(binary, ["solve", "-", "--json"], { input: position }).stdout);
    await board.locator(`[data-square="${move.toLowerCase()}"]`).dispatchEvent("click");
  }
}
