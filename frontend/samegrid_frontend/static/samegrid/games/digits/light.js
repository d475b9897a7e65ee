/** A hint's marks, in a space where a cell is one unit wide. */
import { litCells } from "../../shell/hints/light.js";
import { lightLayer, struckOut } from "../../shell/hints/marks.js";
import { svg } from "../../shell/ui/dom.js";
import { indexOf } from "./rules.js";

/** @import {Light} from "../../shell/hints/light.js" */

const MARGIN = 0.05;
const NOTE_PITCH = 0.23;

/**
 * Signs go over it, and light themselves.
 * @param {Light} light
 * @param {number} size
 * @param {number[]} digits
 */
export function drawLight(light, size, digits) {
  const side = 1 - 2 * MARGIN;
  const frames = litCells(light).map(({ cell: [row, col], role }) =>
    svg("rect", { class: role, x: col + MARGIN, y: row + MARGIN, width: side, height: side }),
  );
  const rows = Math.ceil(size / 3);
  const struck = light.ruledOut
    .filter(({ cell }) => !digits[indexOf(size, cell)])
    .map(({ cell: [row, col], value, earlier }) => {
      const x = col + 0.5 + (((value - 1) % 3) - 1) * NOTE_PITCH;
      const y = row + 0.5 + (Math.ceil(value / 3) - (rows + 1) / 2) * (rows > 2 ? NOTE_PITCH : 0.3);
      return struckOut(value, earlier, `translate(${x} ${y}) scale(.26)`);
    });
  return lightLayer(...frames, ...struck);
}
