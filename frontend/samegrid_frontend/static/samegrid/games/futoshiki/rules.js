/** Futoshiki's signs: each says only which of two neighbours is smaller. */
import { digitRules, indexOf } from "../digits/rules.js";

/**
 * @import {Cell} from "../../shell/game.js"
 * @import {DigitPuzzle} from "../digits/rules.js"
 */

/**
 * @param {DigitPuzzle} puzzle
 * @returns {[low: Cell, high: Cell][]}
 */
export const orderedPairs = ({ less = [] }) =>
  less.map(([lowRow, lowCol, ...high]) => [[lowRow, lowCol], high]);

export const rules = digitRules((puzzle, digits) =>
  orderedPairs(puzzle)
    .filter((cells) => {
      const [low, high] = cells.map((cell) => digits[indexOf(puzzle.size, cell)]);
      return high > 0 && low >= high;
    })
    .map((cells) => ({ rule: "broken_sign", cells })),
);
