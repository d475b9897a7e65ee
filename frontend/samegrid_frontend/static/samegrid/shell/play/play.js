/** A puzzle being played in this tab. By itself it involves no server. */
import { Emitter } from "../emitter.js";
import { IllegalMove } from "../game.js";
import { serverNow } from "../net/clock.js";
import { say } from "../say.js";
import { advance, startHistory } from "./history.js";

/**
 * @import {Rules} from "../game.js"
 * @import {Attempt, Move, Puzzle} from "../net/types.js"
 */

/** @typedef {"Not saved" | "Saved" | "Saving" | "Offline" | "Retrying" | "Too late"} SaveState */

const MAX_MOVES = 10_000;

/**
 * "missing" says that the server no longer has the attempt, and "notice" has words to show.
 * @extends {Emitter<{change: void, missing: void, notice: string}>}
 */
export class Play extends Emitter {
  /** @type {Attempt | null} */
  attempt = null;
  /** @type {Move[]} */
  moves = [];
  /** So many moves are known not to finish it: Keep solving can begin with the goal met. */
  unfinishedUpTo = 0;
  #stopping = new AbortController();
  /** Aborted when the play is put away. */
  signal = this.#stopping.signal;

  /**
   * @param {Rules} rules
   * @param {Puzzle} puzzle
   * @param {string} goal
   */
  constructor(rules, puzzle, goal) {
    super();
    this.goal = goal;
    this.history = startHistory(rules, puzzle);
  }

  get finished() {
    const { rules, puzzle, board } = this.history;
    return this.moves.length > this.unfinishedUpTo && rules.isFinished(puzzle, board, this.goal);
  }

  get over() {
    return this.finished || Boolean(this.attempt?.result || this.attempt?.closed);
  }

  /** A move cancels a pause, here as on the server. */
  get paused() {
    return Boolean(this.attempt?.paused) && this.moves.length === this.attempt?.seq && !this.over;
  }

  /** What the clock reads: not finite if there is none, or the server has not been heard. */
  get elapsedMs() {
    const { attempt } = this;
    if (attempt?.result) return attempt.result.time_ms;
    if (!attempt || attempt.closed) return NaN;
    return this.paused ? attempt.elapsed_ms : serverNow() - attempt.started_at;
  }

  /**
   * Takes an answer's word on the clock alone, since moves may have overtaken it.
   * @param {Attempt} answer
   */
  takeClock({ paused, seq, started_at, elapsed_ms, ranked, practice_reason }) {
    const clock = { paused, seq, started_at, elapsed_ms, ranked, practice_reason };
    this.attempt &&= { ...this.attempt, ...clock };
    this.emit("change");
  }

  /** @returns {SaveState} */
  get saveState() {
    return "Not saved";
  }

  /** @returns {{count: number, kept: boolean} | null} Those that the server cannot take just now. */
  get stuckMoves() {
    return null;
  }

  /**
   * Throws IllegalMove.
   * @param {Move} move
   * @returns {boolean} Whether it changed anything.
   */
  make(move) {
    const next = advance(this.history, move);
    if (next === this.history) return false;
    if (this.moves.length >= MAX_MOVES) {
      throw new IllegalMove(
        say("This try has used all of its {most} moves. Start a new puzzle.", { most: MAX_MOVES }),
      );
    }
    this.history = next;
    this.moves.push(move);
    this.emit("change");
    return true;
  }

  /**
   * Rebuilds the board from a log, less the moves that do not fit it.
   * @param {Move[]} moves
   */
  rebuild(moves) {
    this.history = startHistory(this.history.rules, this.history.puzzle);
    this.moves = [];
    for (const move of moves.slice(0, MAX_MOVES)) {
      if (this.finished) break;
      try {
        this.history = advance(this.history, move);
        this.moves.push(move);
      } catch (error) {
        if (!(error instanceof IllegalMove)) throw error;
      }
    }
  }

  /** Resolves once the server, if there is one, has had its chance to store every move. */
  async settled() {}

  stop() {
    this.#stopping.abort();
  }
}
