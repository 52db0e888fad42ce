/** The sounds of every board on the page, synthesised. Only a reader who turns them on loads this. */
import { sound } from "../storage/stores/sound.js";

/** @typedef {[hertz: number, start: number, seconds: number, volume: number]} Tone */

/** @type {Tone} */
const PLACED = [330, 0, 0.07, 0.3];
/** @type {Tone[]} */
const RIGHT = [[659, 0.15, 0.25, 0.12], [988, 0.27, 0.45, 0.12]];
/** @type {Tone[]} */
const WRONG = [[196, 0.15, 0.3, 0.18]];
const MOST_TICKS = 6;

/** @type {AudioContext | undefined} */
let context;
/** @type {WeakMap<Element, Element | null>} */
const verdicts = new WeakMap();

/** @param {Tone[]} tones */
function play(tones) {
  if (tones.length === 0 || !sound.read().on || typeof AudioContext === "undefined") return;
  context ??= new AudioContext();
  // Until the reader has touched the page, a browser would keep the tones and play them all later.
  if (context.state !== "running" && navigator.userActivation?.hasBeenActive === false) return;
  context.resume().catch(() => {});
  for (const [frequency, start, seconds, volume] of tones) {
    const at = context.currentTime + start;
    const [tone, fade] = [new OscillatorNode(context, { frequency, type: "triangle" }), new GainNode(context)];
    fade.gain.setValueAtTime(volume, at).exponentialRampToValueAtTime(0.001, at + seconds);
    tone.connect(fade).connect(context.destination);
    tone.start(at);
    tone.stop(at + seconds);
  }
}

/** What sound is like, for a reader who has just turned it on. */
export const sample = () => play([PLACED]);

/**
 * A knock for a move, a tick for each disc that it turns, and a chime or a hum for a verdict.
 * @param {Element} board
 * @param {MutationRecord[]} changes Those of one drawing.
 * @returns {Tone[]}
 */
function tonesOf(board, changes) {
  const count = (/** @type {string} */ name) => changes.filter(({ attributeName }) => attributeName === name).length;
  // Rotation gives each button another square.
  const discs = count("data-square") > 0 ? 0 : count("data-disc");
  /** @type {Tone[]} */
  const ticks = Array.from({ length: Math.min(discs - 1, MOST_TICKS) }, (_, order) => [880 + 40 * order, 0.2 + 0.055 * order, 0.03, 0.05]);
  const verdict = board.querySelector(".board-verdict:is(.right, .wrong)");
  const isNew = verdict && verdict !== verdicts.get(board);
  verdicts.set(board, verdict);
  const judged = isNew ? (verdict.matches(".right") ? RIGHT : WRONG) : ticks;
  return discs > 0 ? [PLACED, ...judged] : [];
}

new MutationObserver((changes) => {
  const boardOf = (/** @type {MutationRecord} */ { target }) => /** @type {Element} */ (target).closest("outflank-board");
  for (const board of new Set(changes.map(boardOf))) {
    if (board) play(tonesOf(board, changes.filter((change) => boardOf(change) === board)));
  }
}).observe(document.body, { subtree: true, attributeFilter: ["data-disc", "data-square"] });
