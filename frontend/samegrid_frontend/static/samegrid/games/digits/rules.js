/** Moves and repeats on a Latin square. Each game adds what its signs mean. */
import { IllegalMove } from "../../shell/game.js";
import { say } from "../../shell/say.js";

/** @import {Cell, Rules, Violation} from "../../shell/game.js" */

/**
 * @typedef {object} DigitPuzzle
 * @property {string} game
 * @property {number} size
 * @property {number[][]} givens
 * @property {[...low: Cell, ...high: Cell][]} [less] Futoshiki's signs.
 * @property {[...from: Cell, way: string, mark: string][]} [signs] Sign In's.
 *
 * @typedef {object} DigitMove Each op has only the fields that it needs.
 * @property {string} op
 * @property {number} row
 * @property {number} col
 * @property {number} digit
 * @property {boolean} [tidy] A "set" also takes its digit out of the notes of its row and column.
 * @property {Cell[]} cells
 * @property {boolean} on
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

/** @type {(size: number, one: number, other: number) => boolean} In one row or one column. */
export const inLine = (size, one, other) =>
  one % size === other % size || Math.floor(one / size) === Math.floor(other / size);

/** @type {(size: number, at: number) => boolean} */
const within = (size, at) => Number.isInteger(at) && at >= 0 && at < size;

/** @type {(size: number, cell: Cell) => number} */
function checkedIndex(size, cell) {
  if (cell.every((at) => within(size, at))) return indexOf(size, cell);
  throw new IllegalMove(say("That cell is not on the board."));
}

/** @type {(size: number, digit: number) => number} */
function checkedBit(size, digit) {
  if (within(size, digit - 1)) return 1 << digit;
  throw new IllegalMove(say("The digits here are 1 to {size}.", { size }));
}

/** @typedef {Rules<DigitPuzzle, DigitBoard, DigitMove>["apply"]} Apply */

/** @type {Apply} */
function playInCell(puzzle, board, { op, row, col, digit, tidy }) {
  const { size } = puzzle;
  const index = checkedIndex(size, [row, col]);
  if (givenDigits(puzzle)[index]) throw new IllegalMove(say("A given digit cannot be changed."));
  const bit = op === "erase" ? 0 : checkedBit(size, digit);
  const digits = [...board.digits];
  const notes = board.notes.map((bits, at) =>
    op === "set" && tidy && inLine(size, at, index) ? bits & ~bit : bits,
  );
  if (op !== "note") [digits[index], notes[index]] = [op === "set" ? digit : 0, 0];
  else if (!digits[index]) notes[index] ^= bit;
  return [{ digits, notes }, op === "set" && board.digits[index] !== digit ? 1 : 0];
}

/** @type {Apply} Cells that hold a digit are skipped. */
function noteCells({ size }, board, { cells, digit, on }) {
  const indexes = cells.map((cell) => checkedIndex(size, cell));
  const [bit, notes] = [checkedBit(size, digit), [...board.notes]];
  for (const at of indexes) {
    if (!board.digits[at]) notes[at] = on ? notes[at] | bit : notes[at] & ~bit;
  }
  return [{ digits: board.digits, notes }, 0];
}

/** @type {Apply} Givens are skipped. */
function eraseCells(puzzle, board, { cells }) {
  const [givens, digits, notes] = [givenDigits(puzzle), [...board.digits], [...board.notes]];
  for (const at of cells.map((cell) => checkedIndex(puzzle.size, cell))) {
    [digits[at], notes[at]] = [givens[at], 0];
  }
  return [{ digits, notes }, 0];
}

/** @type {Apply} Every blank cell's notes become the digits that its row and column lack. */
function fillNotes({ size }, { digits }) {
  const every = (1 << (size + 1)) - 2;
  /** @param {number} index */
  const lacking = (index) =>
    digits.reduce(
      (bits, held, at) => (inLine(size, at, index) ? bits & ~(1 << held) : bits),
      every,
    );
  return [{ digits, notes: digits.map((digit, index) => (digit ? 0 : lacking(index))) }, 0];
}

const MOVES = new Map([
  ["set", playInCell],
  ["erase", playInCell],
  ["note", playInCell],
  ["note_cells", noteCells],
  ["erase_cells", eraseCells],
  ["fill_notes", fillNotes],
]);

/** @type {Apply} */
function apply(puzzle, board, move) {
  const play = MOVES.get(move.op);
  if (!play) throw new IllegalMove(say("There is no such move."));
  return play(puzzle, board, move);
}

/**
 * @param {number} size
 * @param {number[]} digits
 * @returns {Violation[]}
 */
function repeats(size, digits) {
  const places = range(size);
  /** @type {(rule: string, line: Cell[]) => Violation[]} */
  const along = (rule, line) =>
    places
      .map((place) => line.filter((cell) => digits[indexOf(size, cell)] === place + 1))
      .filter((cells) => cells.length > 1)
      .map((cells) => ({ rule, cells }));
  return [
    ...places.flatMap((row) =>
      along(
        "repeat_in_row",
        places.map((col) => [row, col]),
      ),
    ),
    ...places.flatMap((col) =>
      along(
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
