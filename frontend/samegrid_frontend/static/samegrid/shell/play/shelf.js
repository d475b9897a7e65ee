/** One player's saves. A save is an attempt's puzzle and moves, never a solution. */
import { say } from "../say.js";

/**
 * @import {Attempt, Move, Schemas} from "../net/types.js"
 * @import {Records} from "../records.js"
 */

/**
 * @typedef {{attempt: Attempt, moves: Move[], acknowledged: number, solved?: boolean}} Save
 * @typedef {{id: string, game: string, open: boolean}} Recent
 * @typedef {Schemas["PracticePuzzleJson"] & {moves: Move[]}} Practice One begun offline.
 */

const KEPT = 1024;
const MOVES = say("cannot keep::moves made offline");
const LIST = say("cannot keep::your list of recent puzzles");

/** @param {Save} save */
const isSoundSave = ({ attempt, moves, acknowledged }) =>
  typeof attempt.id === "string" &&
  attempt.chart.puzzle.game === attempt.game &&
  Number.isInteger(acknowledged) &&
  moves.every((move) => typeof move.op === "string");

/** @param {Recent[]} list */
const isSoundList = (list) => list.every(({ id }) => typeof id === "string");

/** @param {Practice[]} list */
const isSoundPractice = (list) =>
  list.every(({ puzzle, moves }) => puzzle.game && moves.every(({ op }) => typeof op === "string"));

export class Shelf {
  #records;
  #prefix;
  #listKey;
  #practiceKey;

  /**
   * @param {Records} records
   * @param {string} prefix Begins the keys of this player's records.
   */
  constructor(records, prefix) {
    this.#records = records;
    this.#prefix = prefix;
    this.#listKey = `${prefix}recent`;
    this.#practiceKey = `${prefix}practice`;
  }

  /** Newest first. */
  recent() {
    return this.#records.read(this.#listKey, isSoundList) ?? [];
  }

  /** The saves that the server has no result for, newest first. */
  unfinished() {
    return this.recent().flatMap(({ id, open }) => (open && this.read(id)) || []);
  }

  /** @param {string} id */
  read(id) {
    return this.#records.read(this.#keyOf(id), isSoundSave);
  }

  /**
   * @param {Save} save
   * @returns {boolean} Whether it will outlast the page.
   */
  write({ attempt, ...played }) {
    // A finished attempt's moves are its solution, and the server has them all.
    const log = attempt.result ? { moves: [], acknowledged: 0 } : played;
    const bare = { ...attempt, moves: undefined, board: undefined };
    return this.#records.write(this.#keyOf(attempt.id), { attempt: bare, ...log }, MOVES);
  }

  /**
   * @param {string} id
   * @param {() => void} listener Called when another tab writes the save.
   * @param {AbortSignal} signal
   */
  watch(id, listener, signal) {
    this.#records.watch(this.#keyOf(id), listener, signal);
  }

  practice() {
    return this.#records.read(this.#practiceKey, isSoundPractice) ?? [];
  }

  /**
   * @param {Practice[]} begun
   * @returns {boolean} Whether they will outlast the page.
   */
  keepPractice(begun) {
    return this.#records.write(this.#practiceKey, begun, MOVES);
  }

  /** @param {Attempt} attempt */
  listAsRecent({ id, game, result, closed, racing }) {
    this.#listFirst([{ id, game, open: !result && !closed && !racing }]);
  }

  /** @param {string} id */
  forget(id) {
    if (this.#isLater(id)) return;
    const others = this.recent().filter((entry) => entry.id !== id);
    this.#records.remove(this.#keyOf(id));
    this.#records.write(this.#listKey, others, LIST);
  }

  forgetAll() {
    for (const { id } of this.recent()) this.#records.remove(this.#keyOf(id));
    this.#records.remove(this.#listKey);
    this.#records.remove(this.#practiceKey);
  }

  /**
   * What a later release wrote, or has left no place for, stays on this shelf.
   * @param {Shelf} other
   */
  giveTo(other) {
    /** @param {Recent} entry */
    const stays = ({ id }) => this.#isLater(id) || other.#isLater(id);
    const listed = this.recent();
    const [left, moving] = [listed.filter(stays), listed.filter((entry) => !stays(entry))];
    for (const { id } of moving) {
      const save = this.read(id);
      // Removed first, so that full storage has room for it.
      this.#records.remove(this.#keyOf(id));
      if (save) other.write(save);
    }
    if (left.length) this.#records.write(this.#listKey, left, LIST);
    else this.#records.remove(this.#listKey);
    other.#listFirst(moving);
    const begun = this.practice();
    if (begun.length && other.keepPractice([...begun, ...other.practice()]))
      this.#records.remove(this.#practiceKey);
  }

  /**
   * Puts entries at the head of the recent puzzles, and lets the oldest go.
   * @param {Recent[]} entries
   */
  #listFirst(entries) {
    const ids = new Set(entries.map(({ id }) => id));
    const list = [...entries, ...this.recent().filter(({ id }) => !ids.has(id))];
    for (const { id } of list.splice(KEPT)) this.#records.remove(this.#keyOf(id));
    this.#records.write(this.#listKey, list, LIST);
  }

  /** @param {string} id */
  #isLater(id) {
    return this.#records.isLater(this.#keyOf(id));
  }

  /** @param {string} id */
  #keyOf(id) {
    return `${this.#prefix}attempt:${id}`;
  }
}
