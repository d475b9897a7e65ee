/** The parts that every game's drawing of a light is made of. css/hints.css colours them. */
import { svg } from "../ui/dom.js";
import { litCells } from "./light.js";

/**
 * @import {Cell} from "../game.js"
 * @import {Child} from "../ui/dom.js"
 * @import {Light} from "./light.js"
 */

/** As parts of a cell's side. */
const LARGEST_LABEL = 0.38;
const BLOCK_WIDTH = 0.64;
/** Browsers place text badly at a font size under one pixel, so labels are drawn large. */
const LABEL_PX = 16;

/** @param {Child[]} marks */
export const lightLayer = (...marks) => svg("g", { class: "light" }, ...marks);

/**
 * On a square grid whose cells are one unit wide.
 * @param {Light} light
 * @param {number} margin
 */
export const cellFrames = (light, margin) =>
  litCells(light).map(({ cell: [row, col], role }) => {
    const side = 1 - 2 * margin;
    return svg("rect", {
      class: role,
      x: col + margin,
      y: row + margin,
      width: side,
      height: side,
    });
  });

/**
 * What is supposed or ruled out, in the middle of each blank cell of such a grid.
 * @param {Light} light
 * @param {(cell: Cell) => boolean} isBlank
 * @param {(value: number) => string} labelOf
 */
export function optionMarks({ ruledOut, supposed }, isBlank, labelOf) {
  const isFree = (/** @type {Cell} */ cell) =>
    isBlank(cell) && !supposed.some((option) => `${option.cell}` === `${cell}`);
  const struck = ruledOut.filter(({ cell }) => isFree(cell)).sort((a, b) => a.value - b.value);
  return [
    ...struckOut(struck, labelOf),
    ...supposed.map(({ cell: [row, col], value }) =>
      labelAt("supposed", [col + 0.5, row + 0.5], LARGEST_LABEL, label(`${labelOf(value)}?`)),
    ),
  ];
}

/**
 * Those of one cell form a block.
 * @param {Light["ruledOut"]} options
 * @param {(value: number) => string} labelOf
 */
const struckOut = (options, labelOf) =>
  options.map((option) => {
    const { cell, value, earlier } = option;
    const block = options.filter((other) => `${other.cell}` === `${cell}`);
    const across = Math.ceil(Math.sqrt(block.length));
    const down = Math.ceil(block.length / across);
    const pitch = Math.min(LARGEST_LABEL, BLOCK_WIDTH / across);
    const at = block.indexOf(option);
    const x = cell[1] + 0.5 + ((at % across) - (across - 1) / 2) * pitch;
    const y = cell[0] + 0.5 + (Math.floor(at / across) - (down - 1) / 2) * pitch;
    const kind = earlier ? "ruled-out earlier" : "ruled-out";
    return labelAt(kind, [x, y], pitch, svg("path", { d: "M-6 5 6-5" }), label(labelOf(value)));
  });

/** @param {string} text */
const label = (text) => svg("text", { "font-size": LABEL_PX }, text);

/**
 * @param {string} kind
 * @param {[x: number, y: number]} middle
 * @param {number} height
 * @param {Child[]} parts
 */
function labelAt(kind, [x, y], height, ...parts) {
  const transform = `translate(${x} ${y}) scale(${height / LABEL_PX})`;
  return svg("g", { class: kind, transform }, ...parts);
}
