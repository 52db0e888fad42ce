/** A lesson's "Find an opponent". Nothing else is fetched until it is pressed. */

const GAMES = { reversi: () => import("./reversi.js"), checkers: () => import("./checkers.js") };

/**
 * @param {HTMLElement} widget
 * @param {boolean} isReturn Whether this is a reload, with a game to take up again.
 */
async function wake(widget, isReturn) {
  if (widget.hasAttribute("aria-busy")) return;
  widget.setAttribute("aria-busy", "true");
  try {
    const game = GAMES[widget.dataset.game === "checkers" ? "checkers" : "reversi"]();
    const [{ embed }, { rules }] = await Promise.all([import("./embedded.js"), game]);
    await embed(widget, rules, isReturn);
  } catch {
    widget.querySelector("[hidden]")?.removeAttribute("hidden");
  }
  widget.removeAttribute("aria-busy");
}

for (const widget of document.querySelectorAll(".queue-widget")) {
  if (!(widget instanceof HTMLElement)) continue;
  widget.querySelector("button")?.addEventListener("click", () => wake(widget, false));
  if (history.state?.play?.game === widget.dataset.game) wake(widget, true);
}
