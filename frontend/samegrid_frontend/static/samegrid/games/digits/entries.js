/** The move that a press means, given the chosen cells. It knows nothing of the page. */
import { cellAt, indexOf, inLine } from "./rules.js";

/**
 * @import {Move} from "../../shell/net/types.js"
 * @import {DigitBoard, DigitMove} from "./rules.js"
 */

/** @type {(size: number, index: number) => {row: number, col: number}} */
export function placeOf(size, index) {
  const [row, col] = cellAt(size, index);
  return { row, col };
}

/** @type {(size: number, chosen: number[]) => Move} */
export const erasing = (size, chosen) =>
  chosen.length === 1
    ? { op: "erase", ...placeOf(size, chosen[0]) }
    : { op: "erase_cells", cells: chosen.map((index) => cellAt(size, index)) };

/**
 * Takes the note away if all the blank cells have it, and else gives it to all.
 * @param {number} size
 * @param {DigitBoard} board
 * @param {number[]} chosen
 * @param {number} digit
 * @returns {Move | null} Null if none is blank.
 */
export function noting(size, { digits, notes }, chosen, digit) {
  const blank = chosen.filter((index) => !digits[index]);
  if (!blank.length) return null;
  if (blank.length === 1) return { op: "note", ...placeOf(size, blank[0]), digit };
  const on = blank.some((index) => !(notes[index] & (1 << digit)));
  return { op: "note_cells", cells: blank.map((index) => cellAt(size, index)), digit, on };
}

/**
 * The move, made to clear the notes that it rules out if there are any.
 * @param {number} size
 * @param {DigitBoard} board
 * @param {Move} move
 * @returns {Move}
 */
export function tidied(size, { notes }, move) {
  if (move.op !== "set") return move;
  const { row, col, digit } = /** @type {DigitMove} */ (move);
  const index = indexOf(size, [row, col]);
  const stale = notes.some(
    (bits, at) => at !== index && bits & (1 << digit) && inLine(size, at, index),
  );
  return stale ? { ...move, tidy: true } : move;
}
