/** A hint's marks, for the picture. */
import { cellFrames, lightLayer, optionMarks } from "../../shell/hints/marks.js";
import { setAttributes, svg } from "../../shell/ui/dom.js";
import { COUNT_OFFSET, SIDE } from "./cell-art.js";
import { STEPS } from "./geometry.js";
import { letterOf } from "./regions.js";

/**
 * @import {Cell} from "../../shell/game.js"
 * @import {Light} from "../../shell/hints/light.js"
 */

const MARGIN = 0.07;

/**
 * Round one count of a compass, or round its hub if no direction is named.
 * @param {Cell} cell
 * @param {string} part
 */
function ring([row, col], part) {
  const step = Object.entries(STEPS).find(([name]) => name === part)?.[1] ?? [0, 0];
  const [cy, cx] = [row, col].map((at, axis) => at + 0.5 + (step[axis] * COUNT_OFFSET) / SIDE);
  return svg("circle", { class: "clue", cx, cy, r: 0.17 });
}

/**
 * @param {Light} light
 * @param {(cell: Cell) => boolean} isBlank
 */
export function drawLight(light, isBlank) {
  // A frame would run through the rings.
  const ringed = light.clues.flatMap(({ cells }) => cells.map(String));
  const because = light.because.filter((cell) => !ringed.includes(`${cell}`));
  const layer = lightLayer(
    ...cellFrames({ ...light, because }, MARGIN),
    ...light.clues.flatMap(({ cells, part }) => cells.map((cell) => ring(cell, part))),
    ...optionMarks(light, isBlank, letterOf),
  );
  return setAttributes(layer, { transform: `scale(${SIDE})` });
}
