/** What there is to see on a board. The picture, the pad and the words all draw from it. */
import { homes, isFaulty, talliesOf } from "./geometry.js";
import { detachedParts } from "./rules.js";

/** @import {CompassPuzzle, Owners, Tally} from "./geometry.js" */

/**
 * @typedef {object} Spot One cell.
 * @property {number | null} owner
 * @property {Tally[] | null} tallies Null unless the cell is a compass.
 * @property {boolean} detached
 * @property {boolean} revealed The solution is showing, and the player has something else here.
 */

/**
 * @param {CompassPuzzle} puzzle
 * @param {Owners} board
 * @param {{marked?: boolean, solution?: number[][] | null}} [options] `marked` shows faults.
 * @returns {Spot[]}
 */
export function sceneOf(puzzle, board, { marked = true, solution = null } = {}) {
  const owners = solution?.flat() ?? board;
  const compassCells = homes(puzzle);
  const detached = new Set(
    compassCells.flatMap((_, region) => detachedParts(puzzle, owners, region).flat()),
  );
  /** @type {(tally: Tally) => Tally} */
  const asShown = (tally) => (!marked && isFaulty(tally) ? { ...tally, state: "open" } : tally);
  return owners.map((owner, index) => {
    const region = compassCells.indexOf(index);
    return {
      owner,
      tallies: region < 0 ? null : talliesOf(puzzle, owners, region).map(asShown),
      detached: marked && detached.has(index),
      revealed: owner !== board[index],
    };
  });
}
