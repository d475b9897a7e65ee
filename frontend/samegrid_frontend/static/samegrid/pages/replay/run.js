/** One attempt laid out in time. */
import { advance, scoreOf, startHistory } from "../../shell/play/history.js";

/**
 * @import {GamesOwn, Rules} from "../../shell/game.js"
 * @import {Schemas} from "../../shell/net/types.js"
 */

/**
 * @typedef {Schemas["ReplayJson"]} Replay
 * @typedef {{at_ms: number, board: GamesOwn, filled: number, score: number}} Position
 *
 * @typedef {object} Extent
 * @property {Position[]} positions The start, then the board after each move.
 * @property {number} end_ms
 * @property {() => Node} name
 * @property {Schemas["ReviewedMoveJson"]} [pointed] The move that its review last pointed at.
 *
 * @typedef {Replay & Extent} Run
 */

/**
 * @param {Rules} rules
 * @param {Replay} replay
 * @param {Element} name The player's, as the page writes it.
 * @returns {Run}
 */
export function runOf(rules, replay, name) {
  const { puzzle } = replay.chart;
  let history = startHistory(rules, puzzle);
  const positions = [{ at_ms: 0, move: null }, ...replay.moves].map(({ at_ms, move }) => {
    if (move) history = advance(history, move);
    const { board } = history;
    return { at_ms, board, filled: rules.progress(puzzle, board).filled, score: scoreOf(history) };
  });
  const end_ms = Math.max(replay.result?.time_ms ?? 0, positions[positions.length - 1].at_ms);
  return { ...replay, positions, end_ms, name: () => name.cloneNode(true) };
}

/**
 * The last of `steps` that has happened by `ms`, else the first.
 * @template {{at_ms: number}} T
 * @param {T[]} steps In order of time.
 * @param {number} ms
 */
export function stepAt(steps, ms) {
  let [low, high] = [0, steps.length - 1];
  while (low < high) {
    const middle = Math.ceil((low + high) / 2);
    if (steps[middle].at_ms <= ms) low = middle;
    else high = middle - 1;
  }
  return steps[low];
}

/**
 * Every time at which one of the boards changes, in order.
 * @param {Run[]} runs
 */
export const instantsOf = (runs) =>
  [...new Set(runs.flatMap(({ positions }) => positions.map(({ at_ms }) => at_ms)))].sort(
    (a, b) => a - b,
  );
