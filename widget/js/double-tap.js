/**
 * A press may scroll the page, or put another button under the finger. The second half of a double
 * tap then counts for nothing, if it lands on something that moves or throws away.
 */

const SOON_MS = 500;
const NEAR_PX = 24;

/** @type {MouseEvent | undefined} */
let first;

/**
 * @param {HTMLElement} region
 * @param {(target: Element, firstTarget: EventTarget | null) => unknown} isHazard
 */
export function guardAgainstDoubleTaps(region, isHazard) {
  /** @param {MouseEvent} tap */
  function onTap(tap) {
    const { target, detail, timeStamp, clientX, clientY } = tap;
    // A key, or a screen reader, aims at the control itself.
    if (detail === 0 || !(target instanceof Element)) return;
    const isSecond =
      first && timeStamp - first.timeStamp < SOON_MS && Math.hypot(clientX - first.clientX, clientY - first.clientY) < NEAR_PX;
    if (isSecond && isHazard(target, first?.target ?? null)) {
      tap.preventDefault();
      tap.stopImmediatePropagation();
    } else if (tap.type === "click") first = target.closest("[data-square]") ? undefined : tap;
  }
  // The focus moves as the finger lands, before any click.
  region.addEventListener("mousedown", onTap, { capture: true });
  region.addEventListener("click", onTap, { capture: true });
}
