/** Taps, drags and long presses on the board. */
import { listenToLongPresses } from "../../shell/input/long-press.js";
import { settings } from "../../shell/settings.js";
import { indexOf } from "./rules.js";

/** A drag takes a cell only this near its middle, so that a slip or a diagonal takes no other. */
const REACH = 0.4;
/** In cells. A fast drag is followed in steps this short, and so skips none. */
const STRIDE = 0.25;

/**
 * @typedef {object} Pointing
 * @property {(index: number, adding: boolean) => void} press
 * @property {(index: number) => void} extend
 * @property {() => void} release The end of a tap or a drag that began a new selection.
 * @property {() => boolean} hold Says whether it took the press, which then has no release.
 * @property {(index: number) => void} focus The keyboard has come to a cell.
 */

/**
 * @param {HTMLElement} grid
 * @param {HTMLElement[]} cells
 * @param {Pointing} on
 */
export function listenToPointers(grid, cells, on) {
  const size = Math.sqrt(cells.length);
  /** @type {{id: number, at: number[], adding: boolean} | null} */
  let drag = null;

  /** @param {PointerEvent} event */
  function placeOf({ clientX, clientY }) {
    const { left, top, width } = grid.getBoundingClientRect();
    return [clientY - top, clientX - left].map((px) => (px / width) * size);
  }

  for (const [index, cell] of cells.entries()) {
    cell.addEventListener("focus", () => drag || on.focus(index));
    cell.addEventListener("pointerdown", (event) => {
      if (event.button || !event.isPrimary) return;
      const adding = event.shiftKey || event.ctrlKey || event.metaKey;
      drag = { id: event.pointerId, at: placeOf(event), adding };
      cell.setPointerCapture(event.pointerId);
      on.press(index, adding);
    });
  }
  grid.addEventListener("pointermove", (event) => {
    if (drag?.id !== event.pointerId || !settings.dragSelects) return;
    const [from, to] = [drag.at, placeOf(event)];
    const steps = Math.ceil(Math.hypot(to[0] - from[0], to[1] - from[1]) / STRIDE);
    for (let step = 1; step <= steps; step++) {
      const place = from.map((start, axis) => start + ((to[axis] - start) * step) / steps);
      const isOnBoard = place.every((at) => at >= 0 && at < size);
      if (isOnBoard && place.every((at) => Math.abs((at % 1) - 0.5) < REACH)) {
        on.extend(indexOf(size, place.map(Math.floor)));
      }
    }
    drag.at = to;
  });
  grid.addEventListener("pointerup", (event) => {
    if (drag?.id !== event.pointerId) return;
    const { adding } = drag;
    drag = null;
    if (!adding) on.release();
  });
  grid.addEventListener("pointercancel", () => (drag = null));
  listenToLongPresses(grid, () => {
    if (!drag || drag.adding || !on.hold()) return false;
    drag = null;
    return true;
  });
}
