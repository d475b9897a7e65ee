/** A hint's marks, in a space where a cell is one unit wide. Signs light themselves. */
import { cellFrames, lightLayer, optionMarks } from "../../shell/hints/marks.js";
import { indexOf } from "./rules.js";

/** @import {Light} from "../../shell/hints/light.js" */

const MARGIN = 0.11;

/**
 * @param {Light} light
 * @param {number} size
 * @param {number[]} digits
 */
export const drawLight = (light, size, digits) =>
  lightLayer(
    ...cellFrames(light, MARGIN),
    ...optionMarks(light, (cell) => !digits[indexOf(size, cell)], String),
  );
