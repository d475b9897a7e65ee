/** Fits the board to the stage, and moves a board that is larger. */
import { onResize } from "../../shell/ui/resizes.js";

/**
 * @import {Cell} from "../../shell/game.js"
 * @import {Table} from "../../shell/play/table.js"
 * @typedef {{x: number, y: number}} Point In the window.
 */

const SMALLEST_CELL = 44;
const ROOMY_CELL = 66;

/**
 * @param {Table} table
 * @param {HTMLElement} board
 * @param {() => void} onRefit
 */
export function createViewport({ stage, puzzle, signal }, board, onRefit) {
  const span = Math.max(puzzle.rows, puzzle.cols);
  const overflows = () => stage.offsetWidth < span * SMALLEST_CELL;
  const track = () => board.getBoundingClientRect().width / puzzle.cols;

  function fit() {
    // A board that overflows ends on half a cell, which shows that there is more of it.
    const inView = overflows() ? Math.floor(stage.offsetWidth / SMALLEST_CELL - 0.5) + 0.5 : span;
    board.style.setProperty("--in-view", String(inView));
    board.toggleAttribute("data-roomy", stage.offsetWidth / inView >= ROOMY_CELL);
  }
  function refit() {
    fit();
    onRefit();
  }
  onResize([stage], refit, signal);
  fit();

  return {
    overflows,

    /** @type {(from: Point, to: Point) => void} */
    panWith: (from, to) => stage.scrollBy(from.x - to.x, from.y - to.y),

    /** @param {Cell} step */
    panByCells: ([down, right]) => stage.scrollBy(right * track(), down * track()),

    /** @param {Cell} cell Brought into view with its neighbours. The page stays still. */
    reveal([row, col]) {
      /** @type {(now: number, at: number, room: number) => number} */
      const nearest = (now, at, room) =>
        Math.min(Math.max(now, (at + 2) * track() - room), (at - 1) * track());
      stage.scrollTo(
        nearest(stage.scrollLeft, col, stage.clientWidth),
        nearest(stage.scrollTop, row, stage.clientHeight),
      );
    },

    /**
     * The cells in view that the line from one point to another crosses, each beside the last.
     * @param {Point} from
     * @param {Point} to
     * @returns {Cell[]}
     */
    cellsAlong(from, to) {
      const whole = board.getBoundingClientRect();
      const boxes = [whole, stage.getBoundingClientRect()];
      const side = track();
      /** @type {Map<string, Cell>} */
      const cells = new Map();
      /** @type {(x: number, y: number) => void} */
      const visit = (x, y) => {
        if (boxes.some((box) => x < box.left || x >= box.right || y < box.top || y >= box.bottom))
          return;
        /** @type {Cell} */
        const cell = [Math.floor((y - whole.top) / side), Math.floor((x - whole.left) / side)];
        cells.set(cell.join(), cell);
      };
      const pixels = Math.ceil(Math.hypot(to.x - from.x, to.y - from.y)) || 1;
      const [dx, dy] = [(to.x - from.x) / pixels, (to.y - from.y) / pixels];
      // One axis at a time, so that a line through a corner still passes from side to side.
      for (let step = 1; step <= pixels; step++) {
        visit(from.x + step * dx, from.y + (step - 1) * dy);
        visit(from.x + step * dx, from.y + step * dy);
      }
      return [...cells.values()];
    },
  };
}
