/** Ways back to an earlier position. All are plain moves, so they save and sync like any other. */
import { counted } from "../../shell/ui/words.js";
import { same } from "./lattice.js";
import { memory } from "./memory.js";
import { rodsOf } from "./rules.js";

/**
 * @import {Table} from "../../shell/play/table.js"
 * @import {ChainBoard} from "./rules.js"
 */

const UNDO = { op: "undo" };

/** @type {ReturnType<typeof memory<ChainBoard>>} By attempt. */
const savedPositions = memory("positions", (board) => board.stops.every(Array.isArray));

/** @param {Table} table */
export function createPositions(table) {
  const id = table.play.attempt?.id;
  /** @returns {ChainBoard} */
  const board = () => table.play.history.board;
  let saved = id ? savedPositions.recall(id) : undefined;

  /** @param {number} count */
  function takeBack(count) {
    for (let done = 0; done < count && table.play.history.past; done++) {
      if (!table.move(UNDO)) return;
    }
  }

  /** Reopening by undo keeps the next Take back from closing the circuit again. */
  function close() {
    table.move(board().closed ? UNDO : { op: "close" });
  }

  function save() {
    if (table.locked) return;
    if (!board().stops.length) return table.say("There is no chain to save yet.");
    saved = board();
    if (id) savedPositions.keep(id, saved);
    table.redraw();
    table.say(`Position saved, at ${counted(rodsOf(saved).length, "rod")}.`);
  }

  function restore() {
    if (table.locked) return;
    if (!saved) return table.say("Save a position first.");
    const { stops, closed } = saved;
    const leadsThere = () =>
      !board().closed && board().stops.every((stop, at) => same(stop, stops[at]));
    while (!leadsThere()) if (!table.move(UNDO)) return;
    const steps = stops.slice(board().stops.length).map((to) => ({ op: "step", to }));
    const moves = closed ? [...steps, { op: "close" }] : steps;
    if (moves.every((move) => table.move(move)) && !table.locked) {
      table.say(`Position restored, at ${counted(rodsOf(saved).length, "rod")}.`);
    }
  }

  return {
    hasSaved: () => saved !== undefined,
    commands: {
      undo: () => takeBack(1),
      backTen: () => takeBack(10),
      backToStart: () => takeBack(Infinity),
      close,
      save,
      restore,
    },
  };
}
