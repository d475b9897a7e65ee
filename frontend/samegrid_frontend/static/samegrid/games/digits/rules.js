/** Moves and repeats on a Latin square. Each game adds what its signs mean. */
import { IllegalMove } from "../../shell/game.js";

/** @import {Cell, Rules, Violation} from "../../shell/game.js" */

/**
 * @typedef {object} DigitPuzzle
 * @property {string} game
 * @property {number} size
 * @property {number[][]} givens
 * @property {[...low: Cell, ...high: Cell][]} [less] Futoshiki's signs.
 * @property {[...from: Cell, way: string, mark: string][]} [signs] Sign In's.
 *
 * @typedef {{op: string, row: number, col: number, digit: number}} DigitMove "erase" has no digit.
 *
 * @typedef {object} DigitBoard Cells are in row order.
 * @property {number[]} digits Givens included; 0 is blank.
 * @property {number[]} notes Bit `d` is set while digit `d` is pencilled in.
 */

/** @param {number} length */
export const range = (length) => Array.from({ length }, (_, index) => index);

/**
 * @param {number} size
 * @param {number} index
 * @returns {Cell}
 */
export const cellAt = (size, index) => [Math.floor(index / size), index % size];

/**
 * @param {number} size
 * @param {number[]} cell
 */
export const indexOf = (size, [row, col]) => row * size + col;

/** @param {DigitPuzzle} puzzle */
export function givenDigits({ size, givens }) {
  const digits = range(size * size).fill(0);
  for (const given of givens) digits[indexOf(size, given)] = given[2];
  return digits;
}

/**
 * @param {number} size
 * @param {number[]} digits
 */
const rowsOf = (size, digits) =>
  range(size).map((row) => digits.slice(row * size, (row + 1) * size));

/** @type {Rules<DigitPuzzle, DigitBoard, DigitMove>["apply"]} */
function apply(puzzle, board, { op, row, col, digit }) {
  const { size } = puzzle;
  const within = (/** @type {number} */ at) => Number.isInteger(at) && at >= 0 && at < size;
  if (!["set", "erase", "note"].includes(op)) throw new IllegalMove("There is no such move.");
  if (!within(row) || !within(col)) throw new IllegalMove("That cell is not on the board.");
  const index = indexOf(size, [row, col]);
  if (givenDigits(puzzle)[index]) throw new IllegalMove("A given digit cannot be changed.");
  if (op !== "erase" && !within(digit - 1)) {
    throw new IllegalMove(`The digits here are 1 to ${size}.`);
  }
  const { digits, notes } = board;
  if (op === "note") {
    if (digits[index]) return [board, 0];
    return [{ digits, notes: notes.with(index, notes[index] ^ (1 << digit)) }, 0];
  }
  const after = {
    digits: digits.with(index, op === "set" ? digit : 0),
    notes: notes.with(index, 0),
  };
  return [after, op === "set" && digits[index] !== digit ? 1 : 0];
}

/**
 * @param {number} size
 * @param {number[]} digits
 * @returns {Violation[]}
 */
function repeats(size, digits) {
  const places = range(size);
  /** @type {(rule: string, line: Cell[]) => Violation[]} */
  const within = (rule, line) =>
    places
      .map((place) => line.filter((cell) => digits[indexOf(size, cell)] === place + 1))
      .filter((cells) => cells.length > 1)
      .map((cells) => ({ rule, cells }));
  return [
    ...places.flatMap((row) =>
      within(
        "repeat_in_row",
        places.map((col) => [row, col]),
      ),
    ),
    ...places.flatMap((col) =>
      within(
        "repeat_in_column",
        places.map((row) => [row, col]),
      ),
    ),
  ];
}

/**
 * @param {(puzzle: DigitPuzzle, digits: number[]) => Violation[]} signViolations Faults between
 *   two neighbours that both hold a digit.
 * @returns {Rules<DigitPuzzle, DigitBoard>}
 */
export function digitRules(signViolations) {
  /** @type {Rules<DigitPuzzle, DigitBoard>["violations"]} */
  const violations = (puzzle, { digits }) => [
    ...repeats(puzzle.size, digits),
    ...signViolations(puzzle, digits),
  ];
  return {
    start: (puzzle) => ({ digits: givenDigits(puzzle), notes: range(puzzle.size ** 2).fill(0) }),
    apply,
    violations,
    isFinished: (puzzle, board) => !board.digits.includes(0) && !violations(puzzle, board).length,
    progress({ size, givens }, { digits }) {
      const filled = digits.filter(Boolean).length - givens.length;
      return { filled, total: size * size - givens.length };
    },
    writeBoard: ({ size }, { digits }) => rowsOf(size, digits),
  };
}
