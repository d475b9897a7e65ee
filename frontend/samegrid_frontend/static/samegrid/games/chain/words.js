/** Chain in words: point names, news of the position and the text version. */
import { counted, say } from "../../shell/say.js";
import { el } from "../../shell/ui/dom.js";
import { distance, heading, holds, inReadingOrder, same } from "./lattice.js";
import {
  canClose,
  cellsOf,
  CIRCUIT,
  coveredBy,
  nextStops,
  rodsOf,
  rules,
  uncovered,
} from "./rules.js";

/**
 * @import {Cell} from "../../shell/game.js"
 * @import {ChainBoard, ChainPuzzle} from "./rules.js"
 */

const HEADINGS = [
  say("east"),
  say("south-east"),
  say("south-west"),
  say("west"),
  say("north-west"),
  say("north-east"),
];

/** @param {ChainPuzzle} puzzle @returns {Cell[][]} */
export function rowsOf(puzzle) {
  const cells = cellsOf(puzzle).sort(inReadingOrder);
  return [...new Set(cells.map(([, r]) => r))].map((row) => cells.filter(([, r]) => r === row));
}

/** @param {Cell[][]} rows @param {Cell} cell */
function address(rows, cell) {
  const row = rows.findIndex(([[, r]]) => r === cell[1]);
  return { row: row + 1, point: rows[row].findIndex((other) => same(cell, other)) + 1 };
}

/** @param {Cell} from @param {Cell} to */
const course = (from, to) => ({
  direction: HEADINGS[heading(from, to)],
  length: distance(from, to),
});

/** @param {Cell} from @param {Cell} to */
export const rodInWords = (from, to) => say("{direction} by {length}", course(from, to));

/** @param {number} count */
export const pointsInWords = (count) =>
  counted("on a board::{count} point", "{count} points", count);

/**
 * @param {ChainPuzzle} puzzle
 * @param {ChainBoard} board
 * @param {Cell[]} targets
 * @returns {(cell: Cell) => string}
 */
export function pointNamer(puzzle, board, targets) {
  const [rows, covered, tip] = [rowsOf(puzzle), coveredBy(board), board.stops.at(-1)];
  /** @param {Cell} cell */
  function state(cell) {
    const stop = board.stops.findIndex((other) => same(cell, other));
    const rod = tip && holds(targets, cell) && rodInWords(tip, cell);
    if (holds(puzzle.walls, cell)) return say("point::wall");
    if (stop === 0)
      return rod ? say("start, closes the circuit, {rod}", { rod }) : say("point::start");
    if (stop > 0) {
      return same(cell, tip) && !board.closed
        ? say("stop {number}, chain's end", { number: stop })
        : say("point::stop {number}", { number: stop });
    }
    if (holds(covered, cell)) return say("point::covered");
    return rod ? say("open, next stop, {rod}", { rod }) : say("point::open");
  }
  return (cell) =>
    say("Row {row}, point {point}: {state}", { ...address(rows, cell), state: state(cell) });
}

/** @param {number} rods @param {number | null | undefined} par */
function finishInWords(rods, par) {
  const covered = counted("Covered with {count} rod.", "Covered with {count} rods.", rods);
  if (typeof par !== "number" || rods < par) return covered;
  if (rods === par) return `${covered} ${say("That is the fewest possible.")}`;
  return `${covered} ${say("The fewest possible is {rods}.", { rods: par })}`;
}

/**
 * What the player should know of a position, if anything.
 * @param {ChainPuzzle} puzzle
 * @param {{board: ChainBoard, finished: boolean}} frame
 * @param {{goal: string, par: number | null | undefined}} aim
 */
export function newsOf(puzzle, { board, finished }, { goal, par }) {
  const rods = rodsOf(board).length;
  if (finished) return finishInWords(rods, par);
  if (!board.stops.length) {
    return goal === CIRCUIT
      ? say("Choose any point to start the circuit from.")
      : say("Choose any point to start the chain from.");
  }
  const left = uncovered(puzzle, board).length;
  if (rules.isFinished(puzzle, board, goal)) {
    const atPar = typeof par === "number" && rods <= par;
    return atPar
      ? say("That is the fewest possible.")
      : say("Take back rods to look for a shorter way.");
  }
  if (board.closed) {
    return counted(
      "Closed with {count} point uncovered. Reopen it to go on.",
      "Closed with {count} points uncovered. Reopen it to go on.",
      left,
    );
  }
  const canGoOn = nextStops(puzzle, board).length > 0;
  if (!canClose(puzzle, board)) {
    if (!left) return say("Every point is covered, but this chain cannot close.");
    if (canGoOn) return "";
    return counted(
      "Stuck, with {count} point uncovered. Take back a rod.",
      "Stuck, with {count} points uncovered. Take back a rod.",
      left,
    );
  }
  if (!uncovered(puzzle, { ...board, closed: true }).length)
    return say("One rod to go: press “Finish loop”.");
  return canGoOn ? "" : say("Stuck: finishing the loop would leave points out.");
}

/** @param {ChainPuzzle} puzzle @param {ChainBoard} board */
function picture(puzzle, board) {
  const covered = coveredBy(board);
  const column = (/** @type {Cell} */ [q, r]) => 2 * (2 * q + r);
  const left = Math.min(...cellsOf(puzzle).map(column));
  /** @param {Cell} cell */
  function mark(cell) {
    const stop = board.stops.findIndex((other) => same(cell, other));
    if (stop >= 0) return String(stop);
    return holds(puzzle.walls, cell) ? "x" : holds(covered, cell) ? "*" : "o";
  }
  const line = (/** @type {Cell[]} */ row) =>
    row.reduce((text, cell) => text.padEnd(column(cell) - left) + mark(cell), "");
  return rowsOf(puzzle).map(line).join("\n");
}

/** @param {ChainPuzzle} puzzle @param {ChainBoard} board */
export function describe(puzzle, board) {
  const [rows, [start], tip] = [rowsOf(puzzle), board.stops, board.stops.at(-1)];
  /** @param {Cell} from @param {Cell} to */
  const rod = (from, to) =>
    say("Length {length}, {direction}, to row {row}, point {point}", {
      ...course(from, to),
      ...address(rows, to),
    });
  /** @param {string} title @param {"ol" | "ul"} tag @param {string[]} lines */
  const list = (title, tag, lines) =>
    lines.length
      ? [el("h3", {}, title), el(tag, {}, ...lines.map((line) => el("li", {}, line)))]
      : [];
  const left = counted(
    "{count} point left to cover.",
    "{count} points left to cover.",
    uncovered(puzzle, board).length,
  );
  const rods = rodsOf(board).map((ends) => rod(...ends));
  const ways = tip ? nextStops(puzzle, board).map((stop) => rod(tip, stop)) : [];
  return [
    el("pre", { class: "text-board chain-text", tabindex: 0 }, picture(puzzle, board)),
    el("p", {}, say("o is open, x a wall and * covered. Stops are numbered from 0.")),
    el(
      "p",
      {},
      start
        ? `${left} ${say("The start is row {row}, point {point}.", address(rows, start))}`
        : left,
    ),
    ...list(say("Rods"), "ol", rods),
    ...list(say("Next stops"), "ul", ways),
  ];
}
