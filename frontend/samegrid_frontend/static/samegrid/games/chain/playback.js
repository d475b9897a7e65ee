/** Plays a solution back, one rod at a time. */
import { ask } from "../../shell/ui/dialogs.js";
import { canAssist } from "../../shell/play/assist.js";
import { CIRCUIT } from "./rules.js";

/**
 * @import {Cell} from "../../shell/game.js"
 * @import {Table} from "../../shell/play/table.js"
 * @import {ChainBoard} from "./rules.js"
 */

const ROD_MS = 400;
const WARNING = {
  title: "Reveal solution?",
  text: "Once you have seen it, your later chains on this chart no longer count as your fewest.",
  confirm: "Reveal solution",
};

/** @param {Table} table */
export function createPlayback(table) {
  let shown = 0;
  let timer = 0;
  let warned = false;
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
    warned = true;
    shown ||= matchMedia("(prefers-reduced-motion: reduce)").matches ? total : 1;
    if (shown < total) timer ||= setTimeout(layNext, ROD_MS);
    return { stops: solution.slice(0, shown), closed: shown > solution.length };
  }

  function layNext() {
    timer = 0;
    shown++;
    table.redraw();
  }

  /** The shell asks when a ranked attempt is at stake. Here the fewest rods always are. */
  function solution() {
    const shellAsks = table.play.attempt?.ranked && !table.play.over;
    if (warned || shellAsks || !canAssist(table)) return false;
    return ask(WARNING).then((agreed) => {
      warned = agreed;
      return agreed ? table.run("solution") : undefined;
    });
  }

  return { boardOf, commands: { solution } };
}
