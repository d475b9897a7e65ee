/** The browser's copy of each attempt: the puzzle and the moves, never a solution. */
import { accountId, guestShelf } from "../identity.js";
import { isLater, read, remove, watch, write } from "../storage.js";

/** @import {Attempt, Move} from "../net/types.js" */

/**
 * @typedef {{attempt: Attempt, moves: Move[], acknowledged: number}} Save
 * @typedef {{id: string, game: string, open: boolean}} Recent
 */

/**
 * Each player has a shelf of their own. The device's first guest has the unnamed one.
 * @param {string | null} account
 */
const shelfOf = (account) => (account ? `account:${account}:` : guestShelf);

const SHELF = shelfOf(accountId);
const RECENT = `${SHELF}recent`;
const KEPT = 1024;
const MOVES = "moves made offline";
const LIST = "your list of recent puzzles";

/** @param {string} id */
const keyOf = (id, shelf = SHELF) => `${shelf}attempt:${id}`;

/** @param {any} save */
const isSound = ({ attempt, moves, acknowledged }) =>
  typeof attempt.id === "string" &&
  attempt.chart.puzzle.game === attempt.game &&
  Number.isInteger(acknowledged) &&
  moves.every((/** @type {Move} */ move) => typeof move.op === "string");

/** @returns {Recent[]} Newest first. */
export const recentPuzzles = (shelf = SHELF) =>
  read(`${shelf}recent`, (list) =>
    list.every((/** @type {Recent} */ { id }) => typeof id === "string"),
  ) ?? [];

/**
 * @param {string} id
 * @returns {Save | null}
 */
export const readSave = (id) => read(keyOf(id), isSound);

/**
 * @param {Save} save
 * @returns {boolean} Whether it was kept.
 */
export function writeSave({ attempt, moves, acknowledged }) {
  // A finished attempt's moves are its solution, and the server has them all.
  const log = attempt.result ? { moves: [], acknowledged: 0 } : { moves, acknowledged };
  const bare = { ...attempt, moves: undefined, board: undefined };
  return write(keyOf(attempt.id), { attempt: bare, ...log }, MOVES);
}

/**
 * Puts an attempt at the head of the recent puzzles, and lets the oldest go.
 * @param {Attempt} attempt
 */
export function listAsRecent({ id, game, result, closed, racing }) {
  const others = recentPuzzles().filter((entry) => entry.id !== id);
  const list = [{ id, game, open: !result && !closed && !racing }, ...others];
  for (const oldest of list.splice(KEPT)) remove(keyOf(oldest.id));
  write(RECENT, list, LIST);
}

/** @param {string} id */
export function forgetSave(id) {
  if (isLater(keyOf(id))) return;
  const others = recentPuzzles().filter((entry) => entry.id !== id);
  remove(keyOf(id));
  write(RECENT, others, LIST);
}

/**
 * @param {string} id
 * @param {() => void} listener
 * @param {AbortSignal} signal
 */
export const watchSave = (id, listener, signal) => watch(keyOf(id), listener, signal);

/**
 * For a guest who has become an account, or been merged into one. What a later release wrote, or
 * has left no place for, stays on the guest's shelf.
 * @param {string} account
 */
export function giveGuestSavesTo(account) {
  const [from, to] = [shelfOf(null), shelfOf(account)];
  /** @param {Recent} entry */
  const stays = ({ id }) => isLater(keyOf(id, from)) || isLater(keyOf(id, to));
  const left = recentPuzzles(from).filter(stays);
  const moving = recentPuzzles(from).filter((entry) => !stays(entry));
  const list = [...moving, ...recentPuzzles(to)];
  for (const { id } of moving) {
    const save = read(keyOf(id, from), isSound);
    // Removed first, so that full storage has room for it.
    remove(keyOf(id, from));
    if (save) write(keyOf(id, to), save, MOVES);
  }
  for (const oldest of list.splice(KEPT)) remove(keyOf(oldest.id, to));
  if (left.length) write(`${from}recent`, left, LIST);
  else remove(`${from}recent`);
  write(`${to}recent`, list, LIST);
}

export function forgetAllSaves() {
  for (const { id } of recentPuzzles()) remove(keyOf(id));
  remove(RECENT);
}
