/** A finger or a mouse button that is held down. */

const HOLD_MS = 400;
/** A finger that wanders further than this is dragging. */
const STILL_PX = 10;

/**
 * @param {HTMLElement} area
 * @param {(pressed: Element) => boolean} onHold Says whether it took the press, which then makes
 *   no click.
 */
export function listenToLongPresses(area, onHold) {
  let timer = 0;
  let taken = false;
  /** @type {PointerEvent | undefined} */
  let down;
  const cancel = () => clearTimeout(timer);
  area.addEventListener("pointerdown", (event) => {
    const { target, button } = (down = event);
    cancel();
    taken = false;
    if (button || !(target instanceof Element)) return;
    timer = setTimeout(() => (taken = onHold(target)), HOLD_MS);
  });
  area.addEventListener("pointermove", ({ clientX, clientY }) => {
    if (down && Math.hypot(clientX - down.clientX, clientY - down.clientY) > STILL_PX) cancel();
  });
  for (const type of ["pointerup", "pointercancel", "pointerleave"]) {
    area.addEventListener(type, cancel);
  }
  area.addEventListener("contextmenu", (event) => down?.button || event.preventDefault());
  // A click that the keyboard makes has no detail, and is never the end of a long press.
  area.addEventListener("click", (event) => {
    if (taken && event.detail) event.stopImmediatePropagation();
  });
}
