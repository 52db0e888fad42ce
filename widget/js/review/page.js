/** The review's page. */
import { clicked } from "../explore/dom.js";
import { drive } from "../explore/drive.js";
import { keepMistakes } from "../storage/stores/mistakes.js";

let kept = "[]";

const { board, act } = await drive("review", (page) => {
  // Once it has been dragged, a slider no longer follows its attribute.
  const slider = document.querySelector(".graph input");
  if (slider instanceof HTMLInputElement) slider.value = slider.defaultValue;

  const mistakes = page.export("mistakes") ?? kept;
  if (mistakes !== kept && mistakes !== "[]") keepMistakes(JSON.parse(mistakes));
  kept = mistakes;
});

board.addEventListener("input", ({ target }) => {
  if (target instanceof HTMLInputElement) act(`go:${target.value}`);
});

// The list of mistakes is below the board, which may be out of sight.
board.addEventListener("click", (event) => {
  if (!clicked(event, ".review-summary [data-action^='moment:']")) return;
  board.focus({ preventScroll: true });
  board.scrollIntoView();
});
