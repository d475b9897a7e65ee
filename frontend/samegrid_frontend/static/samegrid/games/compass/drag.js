/** Follows one finger, pen or mouse at a time from its press to its release. */

/**
 * @import {Point} from "./viewport.js"
 *
 * @typedef {object} Drag
 * @property {(from: Point, to: Point) => void} move
 * @property {(kept: boolean) => void} [end] `kept` is false if the drag was cancelled.
 */

/** @param {PointerEvent} event */
const pointOf = ({ clientX, clientY }) => ({ x: clientX, y: clientY });

/**
 * @param {HTMLElement} surface
 * @param {(at: Point, button: number) => Drag | null} begin
 * @returns {() => boolean} Cancels the drag, and says whether there was one.
 */
export function listenToDrags(surface, begin) {
  /** @type {{drag: Drag, pointer: number, at: Point} | null} */
  let held = null;

  /** @param {boolean} kept */
  function end(kept) {
    const drag = held?.drag;
    held = null;
    drag?.end?.(kept);
    return Boolean(drag);
  }

  /** @param {PointerEvent} event */
  function follow(event) {
    if (held?.pointer !== event.pointerId) return;
    // The positions merged into one event keep the corners of a fast stroke.
    for (const to of [...(event.getCoalescedEvents?.() ?? []), event].map(pointOf)) {
      held.drag.move(held.at, to);
      held.at = to;
    }
  }

  surface.addEventListener("pointerdown", (event) => {
    if (!event.isPrimary) return;
    end(false);
    const at = pointOf(event);
    const drag = begin(at, event.button);
    if (!drag) return;
    held = { drag, pointer: event.pointerId, at };
    surface.setPointerCapture(event.pointerId);
  });
  surface.addEventListener("pointermove", follow);
  surface.addEventListener("pointerup", (event) => {
    follow(event);
    if (held?.pointer === event.pointerId) end(true);
  });
  surface.addEventListener("pointercancel", ({ pointerId }) => {
    if (held?.pointer === pointerId) end(false);
  });
  // Otherwise Chromium takes a fast stroke for a fling, and swallows the next tap to stop it.
  surface.addEventListener("touchmove", (event) => held && event.preventDefault(), {
    passive: false,
  });
  // The browser would move the focus back to the cell where the drag began.
  surface.addEventListener("mousedown", (event) => event.preventDefault());
  surface.addEventListener("contextmenu", (event) => event.preventDefault());
  return () => end(false);
}
