/** A play that takes only the moves of a lesson's step, and gently refuses the rest. */
import { IllegalMove } from "../../shell/game.js";
import { advance } from "../../shell/play/history.js";
import { Play } from "../../shell/play/play.js";
import { cellsOf } from "./marks.js";

/**
 * @import {Rules} from "../../shell/game.js"
 * @import {Move, Schemas} from "../../shell/net/types.js"
 * @import {History} from "../../shell/play/history.js"
 */

/** @param {History} history */
const entriesOf = ({ rules, puzzle, board }) => rules.writeBoard(puzzle, board).flat();

/**
 * How many entries differ from the wanted ones.
 * @param {History} history
 * @param {unknown[]} wanted
 */
function distance(history, wanted) {
  const entries = entriesOf(history);
  return wanted.filter((entry, at) => entry !== entries[at]).length;
}

export class GuidedPlay extends Play {
  /** The index of the step in hand: one past the last, once all are done. */
  position = 0;
  #lesson;
  /** The entries of the board after each step. */
  #wanted;

  /**
   * @param {Rules} rules
   * @param {Schemas["FirstLessonJson"]} lesson
   */
  constructor(rules, lesson) {
    super(rules, lesson.puzzle, lesson.goal);
    this.#lesson = lesson;
    let { history } = this;
    this.#wanted = lesson.steps.map(({ moves }) =>
      entriesOf((history = moves.reduce(advance, history))),
    );
  }

  /** @returns {Schemas["FirstLessonStepJson"] | undefined} */
  get step() {
    return this.#lesson.steps[this.position];
  }

  /** Those of the step's moves that the board still lacks. */
  get movesLeft() {
    const wanted = this.#wanted[this.position];
    return (this.step?.moves ?? []).filter((move) => {
      try {
        return distance(advance(this.history, move), wanted) < distance(this.history, wanted);
      } catch (error) {
        // It is made already, or has to wait for another.
        if (error instanceof IllegalMove) return false;
        throw error;
      }
    });
  }

  /** @param {Move} move */
  make(move) {
    const next = advance(this.history, move);
    if (next === this.history) return false;
    const [now, wanted] = [entriesOf(this.history), this.#wanted[this.position]];
    const left = distance(next, wanted);
    const strays = entriesOf(next).some((entry, at) => entry !== now[at] && entry !== wanted[at]);
    if (strays || left >= distance(this.history, wanted)) throw new IllegalMove(this.#answer(move));
    if (!left) this.position++;
    return super.make(move);
  }

  /** @param {Move} move */
  #answer(move) {
    const { moves, retry } = this.#lesson.steps[this.position];
    const framed = moves.flatMap(cellsOf).map(String);
    const isInside = cellsOf(move).every((cell) => framed.includes(String(cell)));
    return isInside ? retry : this.#lesson.elsewhere;
  }
}
