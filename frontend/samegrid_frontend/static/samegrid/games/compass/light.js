/** A hint's marks, in the picture's space. */
import { litCells } from "../../shell/hints/light.js";
import { lightLayer, struckOut } from "../../shell/hints/marks.js";
import { svg } from "../../shell/ui/dom.js";
import { COUNT_OFFSET, SIDE } from "./cell-art.js";
import { STEPS } from "./geometry.js";
import { letterOf } from "./regions.js";

/**
 * @import {Cell} from "../../shell/game.js"
 * @import {Light} from "../../shell/hints/light.js"
 */

const MARGIN = 3;
const LETTERS_WIDTH = SIDE - 10;
const LARGEST_LETTER = 14;

/** @param {Cell} cell */
const centreOf = ([row, col]) => [(col + 0.5) * SIDE, (row + 0.5) * SIDE];

/**
 * A ring round one count of a compass, or round its hub if no direction is named.
 * @param {Cell} cell
 * @param {string} part
 */
function ring(cell, part) {
  const [x, y] = centreOf(cell);
  const [down, right] = Object.entries(STEPS).find(([name]) => name === part)?.[1] ?? [0, 0];
  const [cx, cy] = [x + right * COUNT_OFFSET, y + down * COUNT_OFFSET];
  return svg("circle", { class: "clue", cx, cy, r: 7.5 });
}

/** The letters of one cell, in a square block. @param {Light["ruledOut"]} options */
function letters(options) {
  const across = Math.ceil(Math.sqrt(options.length));
  const down = Math.ceil(options.length / across);
  const pitch = Math.min(LARGEST_LETTER, LETTERS_WIDTH / across);
  return options
    .toSorted((a, b) => a.value - b.value)
    .map(({ cell, value, earlier }, at) => {
      const [x, y] = centreOf(cell);
      const [col, row] = [
        (at % across) - (across - 1) / 2,
        Math.floor(at / across) - (down - 1) / 2,
      ];
      const place = `translate(${x + col * pitch} ${y + row * pitch}) scale(${pitch})`;
      return struckOut(letterOf(value), earlier, place);
    });
}

/**
 * @param {Light} light
 * @param {(cell: Cell) => boolean} isBlank
 */
export function drawLight(light, isBlank) {
  const ringed = light.clues.flatMap(({ cells }) => cells.map(String));
  const side = SIDE - 2 * MARGIN;
  // A frame would run through the rings.
  const frames = litCells(light)
    .filter(({ cell, role }) => role !== "because" || !ringed.includes(`${cell}`))
    .map(({ cell: [row, col], role }) => {
      const [x, y] = [col * SIDE + MARGIN, row * SIDE + MARGIN];
      return svg("rect", { class: role, x, y, width: side, height: side });
    });
  const rings = light.clues.flatMap(({ cells, part }) => cells.map((cell) => ring(cell, part)));
  const options = light.ruledOut.filter(({ cell }) => isBlank(cell));
  const places = [...new Set(options.map(({ cell }) => `${cell}`))];
  const struck = places.flatMap((at) => letters(options.filter(({ cell }) => `${cell}` === at)));
  return lightLayer(...frames, ...rings, ...struck);
}
