/** Chain's rules: the twin of samegrid_games.chain. */
import { IllegalMove } from "../../shell/game.js";
import { TOP_SCORE } from "../../shell/play/history.js";
import { anyOf, say } from "../../shell/say.js";
import { distance, holds, inLine, same, span } from "./lattice.js";

/** @import {Cell, Rules} from "../../shell/game.js" */

/**
 * @typedef {{game: string, points: Cell[], walls: Cell[]}} ChainPuzzle
 * @typedef {{stops: Cell[], closed: boolean}} ChainBoard A closed chain lists its start once.
 * @typedef {{op: "step", to: Cell} | {op: "close", to?: undefined}} ChainMove
 * @typedef {{minimum?: number | null, closed_minimum?: number | null}} Facts
 */

export const CHAIN = "chain";
export const CIRCUIT = "circuit";
export const MAX_POINTS = 64;
export const MAX_WALLS = 512;

/** @type {ChainBoard} */
export const EMPTY = { stops: [], closed: false };

/** @param {ChainPuzzle} puzzle */
export const cellsOf = ({ points, walls }) => [...points, ...walls];

/** @param {ChainBoard} board @returns {[from: Cell, to: Cell][]} */
export function rodsOf({ stops, closed }) {
  const ends = closed ? [...stops.slice(1), stops[0]] : stops.slice(1);
  return ends.map((end, at) => [stops[at], end]);
}

/** Each point once: a closing rod covers the start. @param {ChainBoard} board */
export const coveredBy = (board) => [
  ...board.stops.slice(0, board.closed ? 0 : 1),
  ...rodsOf(board).flatMap((rod) => span(...rod)),
];

/** @param {ChainPuzzle} puzzle @param {ChainBoard} board */
export function uncovered({ points }, board) {
  const covered = coveredBy(board);
  return points.filter((point) => !holds(covered, point));
}

/** @param {ChainBoard} board @returns {number} 0 before the first rod. */
export function lastLength(board) {
  const rod = rodsOf(board).at(-1);
  return rod ? distance(...rod) : 0;
}

/** @param {number} length */
export const oneOff = (length) => anyOf(length === 1 ? [2] : [length - 1, length + 1]);

/** @param {ChainPuzzle} puzzle @param {ChainBoard} board @param {Cell[]} path */
function pathFault({ points, walls }, board, path) {
  const covered = coveredBy(board);
  for (const point of path) {
    if (holds(covered, point)) return say("That rod would touch a point that is already covered.");
    if (holds(walls, point)) return say("That rod would hit a wall.");
    if (!holds(points, point)) return say("That rod would leave the board.");
  }
  return null;
}

/** @param {ChainBoard} board @param {number} length */
function lengthFault(board, length) {
  const last = lastLength(board);
  if (!last || Math.abs(length - last) === 1) return null;
  return say("The last rod is {last} long, so this one must be {allowed} long, not {length}.", {
    last,
    allowed: oneOff(last),
    length,
  });
}

/** @param {ChainPuzzle} puzzle @param {ChainBoard} board @param {Cell} to */
function stepFault(puzzle, board, to) {
  if (board.closed) return say("The circuit is closed. Reopen it to change the chain.");
  if (holds(puzzle.walls, to)) return say("That point is a wall.");
  if (!holds(puzzle.points, to)) return say("That point is not on the board.");
  const tip = board.stops.at(-1);
  if (!tip) return null;
  if (same(to, tip)) return say("The chain already ends there.");
  if (same(to, board.stops[0])) return say("Only “Finish loop” can lay a rod back to the start.");
  if (!inLine(tip, to)) return say("A rod must run straight along a line of the grid.");
  return pathFault(puzzle, board, span(tip, to)) ?? lengthFault(board, distance(tip, to));
}

/** @param {ChainPuzzle} puzzle @param {ChainBoard} board */
function closeFault(puzzle, board) {
  const { stops } = board;
  if (stops.length < 4) return say("Lay at least three rods before closing the circuit.");
  const [start, tip] = [stops[0], stops[stops.length - 1]];
  if (!inLine(tip, start)) return say("The end of the chain is not in line with its start.");
  const [length, first] = [distance(tip, start), distance(start, stops[1])];
  const fault =
    pathFault(puzzle, board, span(tip, start).slice(0, -1)) ?? lengthFault(board, length);
  if (fault || Math.abs(length - first) === 1) return fault;
  return say(
    "The first rod is {first} long, so the closing rod must be {allowed} long, not {length}.",
    { first, allowed: oneOff(first), length },
  );
}

/** @param {ChainPuzzle} puzzle @param {ChainBoard} board */
export const nextStops = (puzzle, board) =>
  puzzle.points.filter((point) => !stepFault(puzzle, board, point));

/** @param {ChainPuzzle} puzzle @param {ChainBoard} board */
export const canClose = (puzzle, board) => !board.closed && !closeFault(puzzle, board);

/**
 * As much of a chain as is legal on a board whose walls have changed under it.
 * @param {ChainPuzzle} puzzle
 * @param {ChainBoard} board
 * @returns {ChainBoard}
 */
export function fittedTo(puzzle, { stops, closed }) {
  const upTo = (/** @type {number} */ end) => ({ stops: stops.slice(0, end), closed: false });
  const broken = stops.findIndex((stop, at) => stepFault(puzzle, upTo(at), stop));
  if (broken >= 0) return upTo(broken);
  return { stops, closed: closed && canClose(puzzle, upTo(stops.length)) };
}

/** @type {Rules<ChainPuzzle, ChainBoard, ChainMove>} */
export const rules = {
  start: () => EMPTY,

  apply(puzzle, board, { op, to }) {
    const { stops } = board;
    if (op === "close" && board.closed) return [{ stops, closed: false }, 0];
    const fault = op === "close" ? closeFault(puzzle, board) : stepFault(puzzle, board, to);
    if (fault) throw new IllegalMove(fault);
    if (op === "close") return [{ stops, closed: true }, 1];
    return [{ stops: [...stops, to], closed: false }, stops.length ? 1 : 0];
  },

  violations(puzzle, board) {
    const left = uncovered(puzzle, board);
    if (!left.length) return [];
    if (board.closed) return [{ rule: "closed_early", cells: left }];
    if (nextStops(puzzle, board).length || canClose(puzzle, board)) return [];
    return [{ rule: "stuck", cells: board.stops.slice(-1) }];
  },

  isFinished: (puzzle, board, goal) =>
    coveredBy(board).length === puzzle.points.length && (board.closed || goal !== CIRCUIT),
  progress: (puzzle, board) => ({ filled: coveredBy(board).length, total: puzzle.points.length }),
  writeBoard: (_, board) => board.stops,
  score: (board) => TOP_SCORE - rodsOf(board).length,
};
