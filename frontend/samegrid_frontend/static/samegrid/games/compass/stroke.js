/** What a drag on the board does: one stroke of paint, or a pan. */
import { indexOf } from "./geometry.js";

/**
 * @import {Table} from "../../shell/play/table.js"
 * @import {Drag} from "./drag.js"
 * @import {Hand, Stroke} from "./hand.js"
 * @import {createViewport, Point} from "./viewport.js"
 */

const MAIN_BUTTON = 0;
const CLEARING_BUTTON = 2;

/**
 * @param {Table} table
 * @param {Hand} hand
 * @param {ReturnType<typeof createViewport>} viewport
 * @returns {(at: Point, button: number) => Drag | null}
 */
export const dragStarter = (table, hand, viewport) => (at, button) => {
  if (table.locked) return null;
  if (hand.tool === "pan") return { move: viewport.panWith };
  const [first] = viewport.cellsAlong(at, at);
  const clears = button === CLEARING_BUTTON;
  if (!first || !(clears || button === MAIN_BUTTON)) return null;

  hand.selected = indexOf(table.puzzle, first);
  const { compass } = hand;
  if (compass !== null && !clears) hand.change({ region: compass, tool: "paint" });
  /** @type {Stroke} */
  const stroke = { op: "paint", cells: [first], region: clears ? null : hand.ink };
  hand.change({ stroke, cursor: false });

  return {
    move(from, to) {
      const crossed = new Set(stroke.cells.map(String));
      const fresh = viewport.cellsAlong(from, to).filter((cell) => !crossed.has(String(cell)));
      stroke.cells.push(...fresh);
      if (fresh.length) hand.change({ selected: indexOf(table.puzzle, fresh[fresh.length - 1]) });
    },
    end(kept) {
      table.view.focus();
      hand.stroke = null;
      if (kept) table.move(stroke);
      hand.change({ cursor: kept && compass === null && stroke.cells.length === 1 });
    },
  };
};
