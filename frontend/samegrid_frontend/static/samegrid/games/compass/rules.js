/** Painting regions, and what can be wrong with them. */
import { IllegalMove } from "../../shell/game.js";
import { say } from "../../shell/say.js";
import {
  cellAt,
  homes,
  indexOf,
  isFaulty,
  isOnBoard,
  partsOf,
  rowsOf,
  talliesOf,
} from "./geometry.js";

/**
 * @import {Cell, Rules, Violation} from "../../shell/game.js"
 * @import {CompassPuzzle, Owners} from "./geometry.js"
 * @typedef {{op: string, cells: Cell[], region: number | null}} CompassMove
 * @typedef {Rules<CompassPuzzle, Owners, CompassMove>} CompassRules
 */

/** @type {CompassRules["start"]} */
function start(puzzle) {
  const owners = Array(puzzle.rows * puzzle.cols).fill(null);
  for (const [region, home] of homes(puzzle).entries()) owners[home] = region;
  return owners;
}

/** @type {CompassRules["apply"]} */
function apply(puzzle, board, { op, cells, region }) {
  if (op !== "paint") throw new IllegalMove(say("There is no such move."));
  if (region !== null && !puzzle.compasses[region]) {
    throw new IllegalMove(say("That region is not on the board."));
  }
  const fixed = homes(puzzle);
  const owners = [...board];
  for (const cell of cells) {
    if (!isOnBoard(puzzle, cell)) throw new IllegalMove(say("That cell is not on the board."));
    const index = indexOf(puzzle, cell);
    if (!fixed.includes(index)) owners[index] = region;
  }
  const claimed = owners.filter((owner, index) => owner !== null && owner !== board[index]);
  return [owners, claimed.length];
}

/**
 * Until the board is full a loose part is work in hand, and no fault.
 * @param {CompassPuzzle} puzzle
 * @param {Owners} owners
 * @param {number} region
 */
export function detachedParts(puzzle, owners, region) {
  if (owners.includes(null)) return [];
  const home = homes(puzzle)[region];
  return partsOf(puzzle, owners, region).filter((part) => !part.includes(home));
}

/** @type {CompassRules["violations"]} */
const violations = (puzzle, owners) =>
  puzzle.compasses.flatMap(({ row, col }, region) => {
    /** @type {Violation[]} */
    const counts = talliesOf(puzzle, owners, region)
      .filter(isFaulty)
      .map(({ state, counted }) => ({ rule: `count_${state}`, cells: [[row, col], ...counted] }));
    const parts = detachedParts(puzzle, owners, region).map((part) => ({
      rule: "detached_part",
      cells: part.map((index) => cellAt(puzzle, index)),
    }));
    return [...counts, ...parts];
  });

/** @type {CompassRules} */
export const rules = {
  start,
  apply,
  violations,
  isFinished: (puzzle, owners) => !owners.includes(null) && !violations(puzzle, owners).length,
  progress({ compasses }, owners) {
    const owned = owners.filter((owner) => owner !== null).length;
    return { filled: owned - compasses.length, total: owners.length - compasses.length };
  },
  writeBoard: rowsOf,
};
