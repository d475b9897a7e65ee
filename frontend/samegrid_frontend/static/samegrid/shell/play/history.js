/** Undo, redo, restart and score for any game: the twin of the server's history. */

/**
 * @import {GamesOwn, Rules} from "../game.js"
 * @import {Move} from "../net/types.js"
 */

/**
 * @typedef {{board: GamesOwn, submissions: number, rest: Stack} | null} Stack
 *
 * @typedef {object} History Immutable.
 * @property {Rules} rules
 * @property {GamesOwn} puzzle
 * @property {GamesOwn} board
 * @property {number} submissions Made and not undone, before a restart too.
 * @property {number} undone
 * @property {Stack} past
 * @property {Stack} future
 */

export const TOP_SCORE = 1000;

/** @param {unknown} one @param {unknown} other */
export const sameBoard = (one, other) => JSON.stringify(one) === JSON.stringify(other);

/**
 * @param {Rules} rules
 * @param {GamesOwn} puzzle
 * @returns {History}
 */
export function startHistory(rules, puzzle) {
  const board = rules.start(puzzle);
  return { rules, puzzle, board, submissions: 0, undone: 0, past: null, future: null };
}

/**
 * Throws IllegalMove. Gives the same history back for a move that changes nothing.
 * @param {History} history
 * @param {Move} move
 * @returns {History}
 */
export function advance(history, move) {
  const { rules, puzzle } = history;
  if (move.op === "undo") return travel(history, "past", "future", -1);
  if (move.op === "redo") return travel(history, "future", "past", 1);
  if (move.op === "restart") {
    return { ...history, board: rules.start(puzzle), past: null, future: null };
  }
  const [board, submissions] = rules.apply(puzzle, history.board, move);
  if (sameBoard(board, history.board)) return history;
  const past = { board: history.board, submissions, rest: history.past };
  return { ...history, board, submissions: history.submissions + submissions, past, future: null };
}

/**
 * @param {History} history
 * @param {"past" | "future"} into
 * @param {"past" | "future"} behind
 * @param {1 | -1} direction
 * @returns {History}
 */
function travel(history, into, behind, direction) {
  const step = history[into];
  if (!step) return history;
  return {
    ...history,
    board: step.board,
    submissions: history.submissions + direction * step.submissions,
    undone: history.undone - direction * step.submissions,
    [into]: step.rest,
    [behind]: { board: history.board, submissions: step.submissions, rest: history[behind] },
  };
}

/** @param {History} history */
export const scoreOf = ({ rules, board, submissions }) =>
  rules.score?.(board, submissions) ?? Math.max(0, TOP_SCORE - submissions);
