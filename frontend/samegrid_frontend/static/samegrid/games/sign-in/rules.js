/** Sign In's edges: a sign is a step of exactly one, and a bare edge is never such a step. */
import { cellAt, digitRules, indexOf, range } from "../digits/rules.js";

/**
 * @import {Cell, Violation} from "../../shell/game.js"
 * @import {DigitPuzzle} from "../digits/rules.js"
 */

/**
 * @param {Cell} cell
 * @param {string} way
 * @returns {Cell}
 */
const next = ([row, col], way) => (way === "right" ? [row, col + 1] : [row + 1, col]);

/**
 * @param {DigitPuzzle} puzzle
 * @returns {{low: Cell, high: Cell, mark: string}[]}
 */
export const steps = ({ signs = [] }) =>
  signs.map(([row, col, way, mark]) => {
    /** @type {Cell[]} */
    const pair = [[row, col], next([row, col], way)];
    const [low, high] = mark === "+" ? pair : [...pair].reverse();
    return { low, high, mark };
  });

/**
 * @param {DigitPuzzle} puzzle
 * @returns {Cell[][]}
 */
function unsignedPairs({ size, signs = [] }) {
  const signed = new Set(signs.map((sign) => sign.slice(0, 3).join()));
  return range(size * size)
    .map((index) => cellAt(size, index))
    .flatMap((cell) =>
      ["right", "down"]
        .filter((way) => !signed.has([...cell, way].join()))
        .map((way) => [cell, next(cell, way)]),
    )
    .filter(([, second]) => Math.max(...second) < size);
}

export const rules = digitRules((puzzle, digits) => {
  /** @type {(rule: string, pairs: Cell[][], isWrong: (rise: number) => boolean) => Violation[]} */
  const judge = (rule, pairs, isWrong) =>
    pairs
      .filter((cells) => {
        const [from, to] = cells.map((cell) => digits[indexOf(puzzle.size, cell)]);
        return from > 0 && to > 0 && isWrong(to - from);
      })
      .map((cells) => ({ rule, cells }));
  const signed = steps(puzzle).map(({ low, high }) => [low, high]);
  return [
    ...judge("broken_sign", signed, (rise) => rise !== 1),
    ...judge("unsigned_consecutive", unsignedPairs(puzzle), (rise) => Math.abs(rise) === 1),
  ];
});
