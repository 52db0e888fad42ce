/** The review's page. */
import { review } from "../../wasm/explorer.js";
import coach from "../../words/coach.ftl.js";
import words from "../../words/review.ftl.js";
import { clicked } from "../explore/dom.js";
import { drive } from "../explore/drive.js";
import { keepMistakes, mistakes } from "../storage/stores/mistakes.js";

const { board, bridge, address, note } = await drive(review, [...words, ...coach], (effects) => {
  // Once it has been dragged, a slider no longer follows its attribute.
  const slider = document.querySelector(".graph input");
  if (slider instanceof HTMLInputElement) slider.value = slider.defaultValue;

  for (const effect of effects) {
    if (effect.kind === "exported") continue;
    // Coming back to this page must not store again what has since been erased.
    address.remember({ wasKept: effect.kind === "keep" });
    keepMistakes(effect.game, effect.kind === "keep" ? effect.mistakes : []);
  }
});

const tellPractised = () => note({ practised: mistakes.read().map(({ position }) => position) });
mistakes.watch(tellPractised);
tellPractised();

board.addEventListener("input", ({ target }) => {
  if (target instanceof HTMLInputElement) bridge.press(`go:${target.value}`);
});

// The list of mistakes is below the board, which may be out of sight.
board.addEventListener("click", (event) => {
  if (!clicked(event, ".review-summary [data-action^='moment:']")) return;
  board.focus({ preventScroll: true });
  board.scrollIntoView();
});
