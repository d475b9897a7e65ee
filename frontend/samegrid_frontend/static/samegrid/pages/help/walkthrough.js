/** A solve on the game's own table, one explained move at a time: to watch, or to make oneself. */
import { Emitter } from "../../shell/emitter.js";
import { advance, startHistory } from "../../shell/play/history.js";
import { Play } from "../../shell/play/play.js";
import { Table } from "../../shell/play/table.js";
import { say } from "../../shell/say.js";
import { find } from "../../shell/ui/dom.js";
import { cellsOf, markCells } from "../lesson/marks.js";

/**
 * @import {Cell, Game} from "../../shell/game.js"
 * @import {Move, Puzzle} from "../../shell/net/types.js"
 * @import {History} from "../../shell/play/history.js"
 */

/** @typedef {{puzzle: Puzzle, goal: string, steps: {move: Move, clues: Cell[]}[]}} Lesson */

const SETTING = { title: say("Walk-through"), solo: null, menu: () => [], embedded: true };
const ASTRAY = say("That is not the move described. Go back, or play on.");

class WatchedPlay extends Play {
  get over() {
    return true;
  }
}

/** @param {History} history */
const written = ({ rules, puzzle, board }) => JSON.stringify(rules.writeBoard(puzzle, board));

/** @param {History} history */
const filled = ({ rules, puzzle, board }) => rules.progress(puzzle, board).filled;

/** Emits "change". */
export class Walkthrough extends Emitter {
  /** 0 is the opening, then comes each move, and then the ending. */
  position = 0;
  /** Whether the move at `position` is left for the player to make. */
  trying = false;
  #game;
  #lesson;
  /** @type {History[]} The start, and the board after each move. */
  #path;
  #table;

  /**
   * @param {Game} game
   * @param {Lesson} lesson
   */
  constructor(game, lesson) {
    super();
    this.#game = game;
    this.#lesson = lesson;
    let history = startHistory(game.rules, lesson.puzzle);
    this.#path = [history, ...lesson.steps.map(({ move }) => (history = advance(history, move)))];
    this.#table = this.#layTable();
  }

  get atStart() {
    return this.position === Number(this.trying);
  }

  get atEnd() {
    return this.position === this.#path.length;
  }

  /**
   * @param {number} position
   * @param {boolean} [trying]
   */
  show(position, trying = this.trying) {
    const changingTurns = trying !== this.trying;
    this.trying = trying;
    this.position = Math.min(Math.max(position, Number(trying)), this.#path.length);
    if (changingTurns) {
      this.#table.play.stop();
      this.#table = this.#layTable();
    }
    const { play, stage } = this.#table;
    const made = this.#lesson.steps.slice(0, this.position - Number(trying));
    play.rebuild(made.map(({ move }) => move));
    this.#table.say("");
    play.emit("change");
    if (changingTurns && trying) find("[data-lesson=move]", stage).focus();
  }

  #layTable() {
    const { puzzle, goal } = this.#lesson;
    const game = this.trying ? this.#forTrying() : { ...this.#game, keys: {}, controller: {} };
    const play = new (this.trying ? Play : WatchedPlay)(game.rules, puzzle, goal);
    const table = new Table(game, play, SETTING);
    play.on("change", () => {
      if (this.trying) this.#followPlayer();
      this.#markCells();
      this.emit("change");
    });
    return table;
  }

  /** @returns {Game} The game, in which Back and Menu both hand the turn back. */
  #forTrying() {
    const back = () => this.show(this.position, false);
    return {
      ...this.#game,
      mount: (table) => {
        const view = this.#game.mount(table);
        return { ...view, commands: { ...view.commands, back, menu: back } };
      },
    };
  }

  #followPlayer() {
    const { history, finished } = this.#table.play;
    const made = this.#path.map(written).indexOf(written(history));
    if (finished) this.position = this.#path.length;
    else if (made >= 0) this.position = made + 1;
    else if (!this.#mayBeMidMove(history)) this.#table.say(ASTRAY);
  }

  /** @param {History} history A move of several cells can be made one cell at a time. */
  #mayBeMidMove(history) {
    const { move } = this.#lesson.steps[this.position - 1];
    return cellsOf(move).length > 1 && filled(history) < filled(this.#path[this.position]);
  }

  #markCells() {
    const step = this.#lesson.steps[this.position - 1];
    markCells(this.#table.stage, step ? [step.move] : [], step?.clues ?? []);
  }
}
