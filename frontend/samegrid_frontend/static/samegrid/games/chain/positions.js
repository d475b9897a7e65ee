/** Ways back to an earlier position. All are plain moves, so they save and sync like any other. */
import { sameBoard } from "../../shell/play/history.js";
import { counted } from "../../shell/ui/words.js";
import { same } from "./lattice.js";
import { memory } from "./memory.js";
import { rodsOf } from "./rules.js";

/**
 * @import {Table} from "../../shell/play/table.js"
 * @import {ChainBoard} from "./rules.js"
 */

const UNDO = { op: "undo" };
const CLOSE = { op: "close" };

/** @param {number} length */
const undos = (length) => Array.from({ length }, () => UNDO);

/** @type {ReturnType<typeof memory<ChainBoard>>} By attempt. */
const savedPositions = memory("positions", (board) => board.stops.every(Array.isArray));

/** @param {Table} table */
export function createPositions(table) {
  const id = table.play.attempt?.id;
  /** @returns {ChainBoard} */
  const board = () => table.play.history.board;
  let saved = id ? savedPositions.recall(id) : undefined;

  /** The present board, then each earlier one. */
  function trail() {
    const boards = [board()];
    for (let step = table.play.history.past; step; step = step.rest) boards.push(step.board);
    return boards;
  }

  /** @param {number} count */
  function takeBack(count) {
    const moves = undos(Math.min(count, trail().length - 1));
    if (moves.length) table.move(...moves);
  }

  /** Reopening by undo keeps the next Take back from closing the circuit again. */
  function close() {
    table.move(board().closed ? UNDO : CLOSE);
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
    const boards = trail();
    const fork = boards.findIndex(
      (past) => !past.closed && past.stops.every((stop, at) => same(stop, stops[at])),
    );
    const steps = stops.slice(boards[fork].stops.length).map((to) => ({ op: "step", to }));
    table.move(...undos(fork), ...steps, ...(closed ? [CLOSE] : []));
    if (!table.locked && sameBoard(board(), saved)) {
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
