/** Ways back to an earlier position. All are plain moves, so they save and sync like any other. */
import { sameBoard } from "../../shell/play/history.js";
import { counted, say } from "../../shell/say.js";
import { same } from "./lattice.js";
import { memory } from "./memory.js";
import { rodsOf } from "./rules.js";

/**
 * @import {Table} from "../../shell/play/table.js"
 * @import {ChainBoard, ChainPuzzle} from "./rules.js"
 */

const UNDO = { op: "undo" };
const CLOSE = { op: "close" };

/** @param {number} length */
const undos = (length) => Array.from({ length }, () => UNDO);

/** @type {ReturnType<typeof memory<ChainBoard>>} By attempt. */
const savedPositions = memory("positions", say("cannot keep::your saved position"), (board) =>
  board.stops.every(Array.isArray),
);
/** @type {WeakMap<ChainPuzzle, ChainBoard>} Those of boards that are played with no attempt. */
const localPositions = new WeakMap();
/** @type {ChainBoard | undefined} */
let inHand;

/**
 * Lays a chain out on the table that `open` puts in the present one's place.
 * @param {ChainBoard} board
 * @param {() => unknown} open
 */
export async function carry(board, open) {
  inHand = board;
  try {
    await open();
  } finally {
    inHand = undefined;
  }
}

/** @param {Table} table */
export function createPositions(table) {
  const { id, continues } = table.play.attempt ?? {};
  /** @returns {ChainBoard} */
  const board = () => table.play.history.board;
  let saved = id ? savedPositions.recall(id) : localPositions.get(table.puzzle);
  if (!saved && continues) keep(savedPositions.recall(continues));
  const carried = inHand;
  // No move can be drawn until the view is mounted, and none is ever made for a ranked attempt.
  if (carried?.stops.length && !table.play.attempt?.ranked) queueMicrotask(() => goTo(carried));

  /** @param {ChainBoard | undefined} position */
  function keep(position) {
    if (!position) return;
    saved = position;
    if (id) savedPositions.keep(id, position);
    else localPositions.set(table.puzzle, position);
  }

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
    if (!board().stops.length) return table.say(say("There is no chain to save yet."));
    keep(board());
    table.redraw();
    table.say(
      counted(
        "Position saved, at {count} rod.",
        "Position saved, at {count} rods.",
        rodsOf(board()).length,
      ),
    );
  }

  /** @param {ChainBoard} position */
  function goTo({ stops, closed }) {
    const boards = trail();
    const fork = boards.findIndex(
      (past) => !past.closed && past.stops.every((stop, at) => same(stop, stops[at])),
    );
    const steps = stops.slice(boards[fork].stops.length).map((to) => ({ op: "step", to }));
    table.move(...undos(fork), ...steps, ...(closed ? [CLOSE] : []));
  }

  function restore() {
    if (table.locked) return;
    if (!saved) return table.say(say("Save a position first."));
    goTo(saved);
    if (!table.locked && sameBoard(board(), saved)) {
      table.say(
        counted(
          "Position restored, at {count} rod.",
          "Position restored, at {count} rods.",
          rodsOf(saved).length,
        ),
      );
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
