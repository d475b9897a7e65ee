/** Where cells lie on a Compass board, and what each compass counts. */

/** @import {Cell} from "../../shell/game.js" */

/**
 * @typedef {"n" | "e" | "s" | "w"} Direction
 * @typedef {{row: number, col: number} & Record<Direction, number | null>} Compass
 * @typedef {{rows: number, cols: number, compasses: Compass[]}} CompassPuzzle
 * @typedef {(number | null)[]} Owners Each cell's region, in row order.
 *
 * @typedef {object} Tally One direction of one compass.
 * @property {Direction} direction
 * @property {number | null} wanted Null is a dash.
 * @property {Cell[]} counted
 * @property {"free" | "open" | "met" | "exceeded" | "short"} state A count that is open on a full
 *   board is short.
 */

/** @type {Record<Direction, Cell>} */
export const STEPS = { n: [-1, 0], e: [0, 1], s: [1, 0], w: [0, -1] };
const DIRECTIONS = /** @type {Direction[]} */ (Object.keys(STEPS));

/** @type {(puzzle: CompassPuzzle, index: number) => Cell} */
export const cellAt = ({ cols }, index) => [Math.floor(index / cols), index % cols];

/** @type {(puzzle: CompassPuzzle, cell: Cell) => number} */
export const indexOf = ({ cols }, [row, col]) => row * cols + col;

/** @type {(puzzle: CompassPuzzle, cell: Cell) => boolean} */
export const isOnBoard = ({ rows, cols }, [row, col]) =>
  row >= 0 && row < rows && col >= 0 && col < cols;

/** @type {(puzzle: CompassPuzzle) => number[]} The cell of each compass. */
export const homes = (puzzle) =>
  puzzle.compasses.map(({ row, col }) => indexOf(puzzle, [row, col]));

/**
 * @template T
 * @param {CompassPuzzle} puzzle
 * @param {T[]} cells
 */
export const rowsOf = ({ rows, cols }, cells) =>
  Array.from({ length: rows }, (_, row) => cells.slice(row * cols, (row + 1) * cols));

/**
 * Null at the board's edge.
 * @param {CompassPuzzle} puzzle
 * @param {number} index
 * @param {Cell} step
 */
export function neighbour(puzzle, index, [down, right]) {
  const [row, col] = cellAt(puzzle, index);
  /** @type {Cell} */
  const cell = [row + down, col + right];
  return isOnBoard(puzzle, cell) ? indexOf(puzzle, cell) : null;
}

/** @type {(owners: Owners, region: number) => number[]} */
const cellsOf = (owners, region) =>
  owners.flatMap((owner, index) => (owner === region ? [index] : []));

/**
 * A region's connected parts, each in row order.
 * @param {CompassPuzzle} puzzle
 * @param {Owners} owners
 * @param {number} region
 */
export function partsOf(puzzle, owners, region) {
  const left = new Set(cellsOf(owners, region));
  const parts = [];
  for (const start of left) {
    left.delete(start);
    const part = [start];
    for (const index of part) {
      for (const step of Object.values(STEPS)) {
        const next = neighbour(puzzle, index, step);
        if (next !== null && left.delete(next)) part.push(next);
      }
    }
    parts.push(part.sort((a, b) => a - b));
  }
  return parts;
}

/** @type {(wanted: number | null, count: number, isFull: boolean) => Tally["state"]} */
function stateOf(wanted, count, isFull) {
  if (wanted === null) return "free";
  if (count >= wanted) return count === wanted ? "met" : "exceeded";
  return isFull ? "short" : "open";
}

/** @type {(puzzle: CompassPuzzle, owners: Owners, region: number) => Tally[]} */
export function talliesOf(puzzle, owners, region) {
  const compass = puzzle.compasses[region];
  const cells = cellsOf(owners, region).map((index) => cellAt(puzzle, index));
  return DIRECTIONS.map((direction) => {
    const [down, right] = STEPS[direction];
    const wanted = compass[direction];
    const counted = cells.filter(
      ([row, col]) => (row - compass.row) * down + (col - compass.col) * right > 0,
    );
    const state = stateOf(wanted, counted.length, !owners.includes(null));
    return { direction, wanted, counted, state };
  });
}

/** @param {Tally} tally */
export const isFaulty = ({ state }) => state === "exceeded" || state === "short";
