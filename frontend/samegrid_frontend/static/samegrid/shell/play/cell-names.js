/** A cell of a square grid by its place, as a label. */
import { say } from "../say.js";

/** @param {number[]} cell */
export const cellLabel = ([row, col]) =>
  say("Row {row}, column {column}", { row: row + 1, column: col + 1 });
