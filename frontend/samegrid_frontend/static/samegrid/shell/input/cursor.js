/** The keyboard's cursor on a grid. */
import { settings } from "../settings.js";

/** @import {Cell} from "../game.js" */

/**
 * At an edge it comes in at the other side, or stays if the player prefers.
 * @param {Cell} cell
 * @param {number[]} step Down and right.
 * @param {number[]} lengths Rows and columns.
 */
export const stepFrom = (cell, step, lengths) =>
  /** @type {Cell} */ (
    lengths.map((length, axis) => {
      const to = cell[axis] + step[axis];
      return settings.wrap ? (to + length) % length : Math.min(Math.max(to, 0), length - 1);
    })
  );
