/** The ground and the chain as SVG, for the board and for a rival's board in small. */
import { svg } from "../../shell/ui/dom.js";
import { boundsOf, holds, neighbours, placeOf } from "./lattice.js";
import { cellsOf, coveredBy, rodsOf } from "./rules.js";

/**
 * @import {Cell} from "../../shell/game.js"
 * @import {ChainBoard, ChainPuzzle} from "./rules.js"
 */

const WALL = "m0-.36 .312 .18v.36l-.312 .18-.312-.18v-.36z";
const CROSS = "m-.1-.1 .2 .2m0-.2-.2 .2";

/** @param {Cell[]} cells */
export const through = (cells) => `M${cells.map(placeOf).join("L")}`;

/** @param {string} name @param {string[]} parts */
export const path = (name, parts) => svg("path", { class: name, d: parts.join("") });

/** @param {string} name @param {Cell[]} cells @param {string} shape */
const stamps = (name, cells, shape) =>
  path(
    name,
    cells.map((cell) => through([cell]) + shape),
  );

/** The stroke's round cap makes each dot. @param {string} name @param {Cell[]} cells */
const dots = (name, cells) => stamps(name, cells, "h0");

/** @param {string} name @param {Cell} cell @param {number} r */
export function circle(name, cell, r) {
  const [cx, cy] = placeOf(cell);
  return svg("circle", { class: name, cx, cy, r });
}

/** @param {Cell[]} cells */
const links = (cells) =>
  cells.flatMap((cell) =>
    neighbours(cell)
      .slice(0, 3)
      .filter((other) => holds(cells, other))
      .map((other) => through([cell, other])),
  );

/** @param {Cell[]} cells */
export function viewBoxOf(cells) {
  const { left, top, width, height } = boundsOf(cells);
  return `${left} ${top} ${width} ${height}`;
}

/** @param {ChainPuzzle} puzzle */
export function drawGround(puzzle) {
  const cells = cellsOf(puzzle);
  // Wide round strokes along every link run together into one slab.
  const slab = [...links(cells), ...cells.map((cell) => `${through([cell])}h0`)];
  return [
    path("rim", slab),
    path("slab", slab),
    path("lattice", links(puzzle.points)),
    stamps("walls", puzzle.walls, WALL),
    stamps("crosses", puzzle.walls, CROSS),
    dots("points", puzzle.points),
  ];
}

/**
 * Every display's parts: the stylesheet picks among them.
 * @param {ChainBoard} board
 * @param {boolean} growing Whether the last rod has just been laid.
 */
export function drawChain(board, growing) {
  const { stops, closed } = board;
  if (!stops.length) return [];
  const rods = rodsOf(board).map((rod) => path("rod", [through(rod)]));
  if (growing) rods.at(-1)?.setAttribute("pathLength", "1");
  const joints = stops.map((stop, number) => {
    const [x, y] = placeOf(stop);
    const isTip = !closed && number === stops.length - 1;
    const label = number > 0 && svg("text", { x, y }, number);
    return svg("g", { class: isTip ? "stop tip" : "stop" }, circle("joint", stop, 0.25), label);
  });
  return [
    circle("start-edge", stops[0], 0.33),
    circle("start-ring", stops[0], 0.33),
    ...rods,
    dots("beads", coveredBy(board)),
    ...joints,
  ];
}

/** @param {Cell} tip @param {Cell[]} targets */
export const drawTargets = (tip, targets) => [
  path(
    "guides",
    targets.map((target) => through([tip, target])),
  ),
  ...targets.map((target) => circle("target", target, 0.22)),
];

/** @param {Cell} tip @param {Cell} target */
export const drawPreview = (tip, target) => path("preview", [through([tip, target])]);

/** @param {Cell[]} cells */
export const drawFaults = (cells) => cells.map((cell) => circle("fault", cell, 0.37));
