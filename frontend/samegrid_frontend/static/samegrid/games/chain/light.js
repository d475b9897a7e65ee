/** A hint's marks: rings round its points, and the rod to lay or those to take back. */
import { litCells } from "../../shell/hints/light.js";
import { lightLayer } from "../../shell/hints/marks.js";
import { circle, path, through } from "./drawing.js";
import { rodsOf } from "./rules.js";

/**
 * @import {Light} from "../../shell/hints/light.js"
 * @import {ChainBoard} from "./rules.js"
 */

/**
 * @param {Light} light
 * @param {ChainBoard} board
 */
export function drawLight(light, board) {
  const rings = litCells(light).map(({ cell, role }) => circle(role, cell, 0.42));
  const [move] = light.moves;
  const tip = board.stops.at(-1);
  if (!move || !tip) return lightLayer(...rings);
  const laysRod = move.op === "step" || (move.op === "close" && !board.closed);
  const rods = laysRod
    ? path("to-lay", [through([tip, move.to ?? board.stops[0]])])
    : path("to-lift", rodsOf(board).slice(-light.moves.length).map(through));
  return lightLayer(rods, ...rings);
}
