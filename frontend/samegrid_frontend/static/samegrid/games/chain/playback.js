/** Plays a solution back, one rod at a time. */
import { CIRCUIT } from "./rules.js";

/**
 * @import {Cell} from "../../shell/game.js"
 * @import {Table} from "../../shell/play/table.js"
 * @import {ChainBoard} from "./rules.js"
 */

const ROD_MS = 400;

/** @param {Table} table */
export function createPlayback(table) {
  let shown = 0;
  let timer = 0;
  table.signal.addEventListener("abort", () => clearTimeout(timer));

  /**
   * @param {Cell[] | null} solution
   * @returns {ChainBoard | null} As much of it as is due.
   */
  function boardOf(solution) {
    if (!solution) {
      clearTimeout(timer);
      shown = timer = 0;
      return null;
    }
    const total = solution.length + Number(table.play.goal === CIRCUIT);
    shown ||= matchMedia("(prefers-reduced-motion: reduce)").matches ? total : 1;
    if (shown < total) timer ||= setTimeout(layNext, ROD_MS);
    return { stops: solution.slice(0, shown), closed: shown > solution.length };
  }

  function layNext() {
    timer = 0;
    shown++;
    table.redraw();
  }

  return { boardOf };
}
