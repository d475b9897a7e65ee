/** What the player holds: a compass, a tool, a cell, and perhaps a stroke. */
import { homes } from "./geometry.js";

/**
 * @import {Cell} from "../../shell/game.js"
 * @import {Table} from "../../shell/play/table.js"
 * @typedef {{op: "paint", cells: Cell[], region: number | null}} Stroke
 */

export class Hand {
  region = 0;
  /** @type {"paint" | "clear" | "pan"} */
  tool = "paint";
  /** Whether the selected cell shows. A drag leaves none, so that Clear then removes nothing. */
  cursor = false;
  /** @type {Stroke | null} Drawn as it grows, and played when it ends. */
  stroke = null;
  #table;

  /** @param {Table} table */
  constructor(table) {
    this.#table = table;
    this.selected = homes(table.puzzle)[0];
  }

  /** The region whose compass is in the selected cell, or null. */
  get compass() {
    const region = homes(this.#table.puzzle).indexOf(this.selected);
    return region < 0 ? null : region;
  }

  /** What a stroke from the selected cell gives its cells. Null clears them. */
  get ink() {
    const isOwn = this.compass === null && this.#table.frame.board[this.selected] === this.region;
    return this.tool === "clear" || isOwn ? null : this.region;
  }

  /** @param {Partial<Hand>} changes */
  change(changes) {
    Object.assign(this, changes);
    this.#table.redraw();
  }
}
