/** The browser's copy of each attempt: the puzzle and the moves, never a solution. */
import { accountId } from "../identity.js";
import { read, remove, watch, write } from "../storage.js";

/** @import {Attempt, Move} from "../net/types.js" */

/**
 * @typedef {{attempt: Attempt, moves: Move[], acknowledged: number}} Save
 * @typedef {{id: string, game: string, open: boolean}} Recent
 */

/**
 * Each account has a shelf of its own, and the device's guest has the unnamed one.
 * @param {string | null} account
 */
const shelfOf = (account) => (account ? `account:${account}:` : "");

const SHELF = shelfOf(accountId);
const RECENT = `${SHELF}recent`;
const KEPT = 1024;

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
  return write(keyOf(attempt.id), { attempt: bare, ...log });
}

/**
 * Puts an attempt at the head of the recent puzzles, and lets the oldest go.
 * @param {Attempt} attempt
 */
export function listAsRecent({ id, game, result, closed, racing }) {
  const others = recentPuzzles().filter((entry) => entry.id !== id);
  const list = [{ id, game, open: !result && !closed && !racing }, ...others];
  for (const oldest of list.splice(KEPT)) remove(keyOf(oldest.id));
  write(RECENT, list);
}

/** @param {string} id */
export function forgetSave(id) {
  const others = recentPuzzles().filter((entry) => entry.id !== id);
  remove(keyOf(id));
  write(RECENT, others);
}

/**
 * @param {string} id
 * @param {() => void} listener
 * @param {AbortSignal} signal
 */
export const watchSave = (id, listener, signal) => watch(keyOf(id), listener, signal);

/**
 * For a guest who has become an account, or been merged into one.
 * @param {string} account
 */
export function giveGuestSavesTo(account) {
  const [from, to] = [shelfOf(null), shelfOf(account)];
  const list = [...recentPuzzles(from), ...recentPuzzles(to)];
  for (const { id } of recentPuzzles(from)) {
    const save = read(keyOf(id, from), isSound);
    // Removed first, so that full storage has room for it.
    remove(keyOf(id, from));
    if (save) write(keyOf(id, to), save);
  }
  for (const oldest of list.splice(KEPT)) remove(keyOf(oldest.id, to));
  remove(`${from}recent`);
  write(`${to}recent`, list);
}

export function forgetAllSaves() {
  for (const { id } of recentPuzzles()) remove(keyOf(id));
  remove(RECENT);
}
