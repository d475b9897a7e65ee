/** Chain in words: point names, news of the position and the text version. */
import { el } from "../../shell/ui/dom.js";
import { capitalised, counted } from "../../shell/ui/words.js";
import { distance, heading, holds, inReadingOrder, same } from "./lattice.js";
import { canClose, cellsOf, coveredBy, nextStops, rodsOf, rules, uncovered } from "./rules.js";

/**
 * @import {Cell} from "../../shell/game.js"
 * @import {ChainBoard, ChainPuzzle} from "./rules.js"
 */

const HEADINGS = ["east", "south-east", "south-west", "west", "north-west", "north-east"];

/** @param {ChainPuzzle} puzzle @returns {Cell[][]} */
export function rowsOf(puzzle) {
  const cells = cellsOf(puzzle).sort(inReadingOrder);
  return [...new Set(cells.map(([, r]) => r))].map((row) => cells.filter(([, r]) => r === row));
}

/** @param {Cell[][]} rows @param {Cell} cell */
function address(rows, cell) {
  const row = rows.findIndex(([[, r]]) => r === cell[1]);
  return `row ${row + 1}, point ${rows[row].findIndex((other) => same(cell, other)) + 1}`;
}

/** @param {Cell} from @param {Cell} to */
export const rodInWords = (from, to) => `${HEADINGS[heading(from, to)]} by ${distance(from, to)}`;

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
    const reach = tip && holds(targets, cell) && rodInWords(tip, cell);
    if (holds(puzzle.walls, cell)) return "wall";
    if (stop === 0) return reach ? `start, closes the circuit, ${reach}` : "start";
    if (stop > 0) return `stop ${stop}${same(cell, tip) && !board.closed ? ", chain's end" : ""}`;
    if (holds(covered, cell)) return "covered";
    return reach ? `open, next stop, ${reach}` : "open";
  }
  return (cell) => `${capitalised(address(rows, cell))}: ${state(cell)}`;
}

/** @param {number} rods @param {number | null | undefined} par */
function againstPar(rods, par) {
  if (typeof par !== "number") return "";
  return rods > par ? `, ${rods - par} over par` : rods < par ? ", under par" : ": that is par";
}

/**
 * What the player should know of a position, if anything.
 * @param {ChainPuzzle} puzzle
 * @param {{board: ChainBoard, finished: boolean}} frame
 * @param {{goal: string, par: number | null | undefined}} aim
 */
export function newsOf(puzzle, { board, finished }, { goal, par }) {
  const rods = rodsOf(board).length;
  if (finished) return `Covered with ${counted(rods, "rod")}${againstPar(rods, par)}.`;
  if (!board.stops.length) return `Choose any point to start the ${goal} from.`;
  const left = uncovered(puzzle, board).length;
  const rest = `${counted(left, "point")} uncovered`;
  if (rules.isFinished(puzzle, board, goal)) {
    const atPar = typeof par === "number" && rods <= par;
    return atPar
      ? `That is par: no ${goal} is shorter.`
      : "Take back rods to look for a shorter way.";
  }
  if (board.closed) return `Closed with ${rest}. Reopen it to go on.`;
  if (!canClose(puzzle, board)) {
    if (!left) return "Every point is covered, but this chain cannot close.";
    return nextStops(puzzle, board).length ? "" : `Stuck, with ${rest}. Take back a rod.`;
  }
  if (!uncovered(puzzle, { ...board, closed: true }).length) return "Close the circuit to finish.";
  return nextStops(puzzle, board).length ? "" : "Stuck: Close is legal, but leaves points out.";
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
  const rod = (from, to) => capitalised(`${rodInWords(from, to)}, to ${address(rows, to)}`);
  /** @param {string} title @param {"ol" | "ul"} tag @param {string[]} lines */
  const list = (title, tag, lines) =>
    lines.length
      ? [el("h3", {}, title), el(tag, {}, ...lines.map((line) => el("li", {}, line)))]
      : [];
  const left = counted(uncovered(puzzle, board).length, "point");
  const rods = rodsOf(board).map((ends) => rod(...ends));
  const ways = tip ? nextStops(puzzle, board).map((stop) => rod(tip, stop)) : [];
  return [
    el("pre", { class: "text-board chain-text", tabindex: 0 }, picture(puzzle, board)),
    el("p", {}, "o is open, x a wall and * covered. Stops are numbered from 0."),
    el("p", {}, `${left} left to cover.${start ? ` The start is ${address(rows, start)}.` : ""}`),
    ...list("Rods", "ol", rods),
    ...list("Next stops", "ul", ways),
  ];
}
