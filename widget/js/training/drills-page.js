/** The page of drills. */
import init, { drills as open } from "../../wasm/training.js";
import boardWords from "../../words/board.ftl.js";
import common from "../../words/common.ftl.js";
import words from "../../words/drills.ftl.js";
import "../board/element.js";
import { Bridge } from "../bridge.js";
import { guardAgainstDoubleTaps } from "../double-tap.js";
import { drills, keepSkill } from "../storage/stores/drills.js";
import { clock, follow } from "./news.js";

/** @typedef {{ kind: "keep", skill: import("../storage/stores/drills.js").Skill } | { kind: "asked" }} Effect */

const board = /** @type {import("../board/element.js").OutflankBoard} */ (document.querySelector("outflank-board"));

await init().catch((cause) => {
  document.documentElement.classList.remove("js");
  throw cause;
});
board.onAction(() => bridge.note(clock()));
/** @type {Bridge<object, Effect>} */
const bridge = new Bridge(open(Math.random() * 2 ** 32, JSON.stringify([...common, ...boardWords, ...words])), board, (effects) => {
  for (const effect of effects) {
    if (effect.kind === "keep") keepSkill(effect.skill);
    else if (board.contains(document.activeElement)) focusOnAnswer();
  }
});

/** A phone's keyboard would cover the board, so there the field waits to be touched. */
function focusOnAnswer() {
  const isTouched = matchMedia("(pointer: coarse)").matches;
  const [field] = /** @type {HTMLElement[]} */ ([...board.querySelectorAll("input, [data-action^='name:'], [data-legal]")]);
  (isTouched ? board : field)?.focus({ preventScroll: true });
}

board.addEventListener("submit", (event) => {
  event.preventDefault();
  bridge.note(clock());
  bridge.press(`score:${board.querySelector("input")?.value}`);
});
// Continue and the answers take each other's places.
guardAgainstDoubleTaps(board, (target, first) => target !== first && target.closest(".drill-entry .button"));

const followAddress = () => bridge.hear({ address: location.hash.slice(1) });
addEventListener("hashchange", followAddress);
follow(bridge, [drills], () => ({ skills: drills.read() }));
followAddress();
