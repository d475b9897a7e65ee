/** Frames the cells of a move that is being taught, and those of its clues. */
import { setAttributes } from "../../shell/ui/dom.js";

/**
 * @import {Cell} from "../../shell/game.js"
 * @import {Move} from "../../shell/net/types.js"
 */

/** @param {Move} move */
export const cellsOf = (move) =>
  /** @type {Cell[]} */ (move.cells ?? [move.to ?? [move.row, move.col]]);

/**
 * @param {Element} stage
 * @param {Move[]} moves
 * @param {number[][]} clues
 */
export function markCells(stage, moves, clues) {
  const roles = new Map([
    ...clues.map((cell) => /** @type {const} */ ([`${cell}`, "clue"])),
    ...moves.flatMap(cellsOf).map((cell) => /** @type {const} */ ([`${cell}`, "move"])),
  ]);
  for (const cell of stage.querySelectorAll("[data-cell]")) {
    setAttributes(cell, { "data-lesson": roles.get(cell.getAttribute("data-cell") ?? "") });
  }
}
