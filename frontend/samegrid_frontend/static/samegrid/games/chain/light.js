/** A hint's marks: rings round its points, and the rod to lay or those to take back. */
import { litCells } from "../../shell/hints/light.js";
import { lightLayer } from "../../shell/hints/marks.js";
import { circle, path, through } from "./drawing.js";

/**
 * @import {Light} from "../../shell/hints/light.js"
 * @import {ChainBoard, ChainMove} from "./rules.js"
 */

/**
 * Returns the marks, which go under the chain, and fades the rods to be taken back.
 * @param {Light} light
 * @param {ChainBoard} board
 * @param {Element} chain The board's rods, already drawn.
 */
export function drawLight(light, board, chain) {
  const [move] = /** @type {ChainMove[]} */ (light.moves);
  const tip = board.stops.at(-1);
  const laysRod = move?.op === "step" || (move?.op === "close" && !board.closed);
  const lifted = laysRod ? 0 : light.moves.length;
  for (const [back, rod] of [...chain.querySelectorAll(".rod")].reverse().entries()) {
    rod.toggleAttribute("data-lifted", back < lifted);
  }
  return lightLayer(
    ...litCells(light).map(({ cell, role }) => circle(role, cell, 0.42)),
    laysRod && tip && path("to-lay", [through([tip, move.to ?? board.stops[0]])]),
  );
}
