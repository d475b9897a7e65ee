/** The playing surface. It joins one play to its game's view, the input devices and the status. */
import { IllegalMove } from "../game.js";
import { Coach } from "../hints/coach.js";
import { claimController } from "../input/controller.js";
import { listenToKeys } from "../input/keyboard.js";
import { settings, settingsEvents } from "../settings.js";
import { showingRefusal } from "../ui/buttons.js";
import { find, setAttributes, setText } from "../ui/dom.js";
import { playSound } from "../ui/sound.js";
import { shellCommands } from "./commands.js";
import { canPause, streakWarning } from "./pause.js";
import { keepPrintable } from "./printing.js";
import { showStatus } from "./status.js";

/**
 * @import {Frame, Game} from "../game.js"
 * @import {Move, Puzzle, Schemas} from "../net/types.js"
 * @import {Action} from "../ui/buttons.js"
 * @import {Play} from "./play.js"
 */

/**
 * What a game can ask of the page when one plays alone. Each call replaces the table.
 * @typedef {object} Solo
 * @property {(request: Schemas["AttemptRequest"]) => Promise<void>} open
 * @property {(id: string) => Promise<void>} reopen Takes an attempt's id.
 * @property {(puzzle: Puzzle, goal: string, moves?: Move[]) => void} playLocally With no attempt,
 *   clock or save.
 * @property {(request: Schemas["RaceSettings"]) => Promise<void>} race
 */

/**
 * @typedef {object} Setting
 * @property {string} title
 * @property {string} [standing] In place of "Counts" or "Practice".
 * @property {string} [reason] What to say of a play that has no attempt.
 * @property {Solo | null} solo Null in a race, and offline.
 * @property {() => Action[]} menu The page's own menu items.
 * @property {boolean} [embedded] The table is a small part of its page, which prints as it is.
 * @property {HTMLElement} [root] In place of the page's own table.
 */

/** Commands that a controller still gives to a locked board; its other buttons work the page. */
const ALWAYS = ["back", "menu", "rules", "settings"];

export class Table {
  /** @type {number[][] | null} */
  #solution = null;
  #commands;
  #advice = "";
  #situation = "";

  /**
   * @param {Game} game
   * @param {Play} play
   * @param {Setting} setting
   */
  constructor(game, play, setting) {
    /** @type {HTMLElement} */
    this.root = setting.root ?? find("#table");
    /** A square of fixed size for the board. It scrolls if its content is larger. */
    this.stage = find(".stage", this.root);
    /** Under the board and in view with it. Children of class `while-playing` go when it locks. */
    this.pad = find(".pad", this.root);
    /** Further down, for controls that few need. */
    this.extras = find(".extras", this.root);
    this.play = play;
    this.setting = setting;
    this.puzzle = play.history.puzzle;
    /** Aborted when the table is put away: give it to every listener outside the slots. */
    this.signal = play.signal;
    for (const slot of [this.stage, this.pad, this.extras]) slot.replaceChildren();
    this.root.hidden = false;
    this.coach = new Coach(this);
    this.view = game.mount(this);
    this.#commands = { ...shellCommands(this), ...this.coach.commands };
    this.#listen(game);
    showStatus(this);
    if (!setting.embedded) keepPrintable(this);
    this.redraw();
  }

  /** @returns {Frame} */
  get frame() {
    const { rules, board } = this.play.history;
    const violations = rules.violations(this.puzzle, board);
    return {
      board,
      violations,
      marks: settings.conflicts ? violations : [],
      finished: this.play.finished,
      locked: this.locked,
      solution: this.#solution,
      light: this.coach.light,
    };
  }

  get locked() {
    return this.play.over || this.play.paused || this.#solution !== null;
  }

  /**
   * Plays and draws a move, or tells the player why not.
   * @param {Move[]} moves Several make one gesture, with one sound.
   * @returns {boolean} Whether the board changed.
   */
  move(...moves) {
    if (this.locked) return false;
    this.say("");
    try {
      /** @param {Move} move */
      const make = (move) => !this.locked && this.play.make(this.view.refine?.(move) ?? move);
      const changed = moves.filter(make).length > 0;
      if (changed) playSound(this.play.finished ? "finish" : "move");
      return changed;
    } catch (error) {
      if (!(error instanceof IllegalMove)) throw error;
      this.say(error.message);
      return false;
    }
  }

  /**
   * Shows and speaks one short line under the board, in place of the view's advice.
   * @param {string} text
   */
  say(text) {
    setText(find(".say", this.root), text || this.#advice);
  }

  /** @param {number[][] | null} solution Null takes it away. */
  showSolution(solution) {
    this.#solution = solution;
    this.redraw();
  }

  /**
   * @param {string} command
   * @param {unknown} [argument]
   */
  run(command, argument) {
    return showingRefusal(() => {
      const own = this.view.commands[command];
      const outcome = own ? own(argument) : false;
      return outcome === false ? this.#commands[command]?.(argument) : outcome;
    });
  }

  redraw() {
    this.coach.keepUp();
    const { frame } = this;
    const { past, future } = this.play.history;
    setAttributes(this.root, {
      "data-locked": frame.locked,
      "data-finished": frame.finished,
      "data-solution": frame.solution !== null,
    });
    for (const [command, stack] of Object.entries({ undo: past, redo: future })) {
      const button = this.pad.querySelector(`[data-command=${command}]`);
      button?.setAttribute("aria-disabled", String(!stack));
    }
    this.view.draw(frame);
    this.#advise(frame);
    this.#drawPause();
  }

  #drawPause() {
    const { paused, attempt } = this.play;
    // A ranked puzzle has Pause only in its menu, away from a slip of the thumb.
    find(".small-print [data-command=pause]", this.root).hidden =
      !canPause(this) || Boolean(attempt?.ranked);
    if (paused === this.root.hasAttribute("data-paused")) return;
    this.root.toggleAttribute("data-paused", paused);
    find("[data-field=streak]", this.root).textContent = streakWarning(this);
    if (paused) find(".pause-cover button", this.root).focus();
    else this.view.focus();
  }

  /**
   * A message lasts as long as the situation that it was said in. A draw alone must not end it,
   * since the server's answers cause draws too.
   * @param {Frame} frame
   */
  #advise(frame) {
    this.#advice = this.coach.isOpen ? this.coach.nudge : (this.view.advice?.(frame) ?? "");
    const situation = JSON.stringify([this.#advice, frame.board, frame.solution !== null]);
    if (situation !== this.#situation) this.say("");
    this.#situation = situation;
  }

  /** @param {Game} game */
  #listen({ keys, controller }) {
    const { signal } = this;
    /** @param {Event} event */
    const buttonOf = ({ target }) =>
      target instanceof Element ? target.closest("[data-command]") : null;
    const onClick = (/** @type {Event} */ event) => {
      const button = buttonOf(event);
      if (!(button instanceof HTMLElement)) return;
      this.run(button.dataset.command ?? "", JSON.parse(button.dataset.argument ?? "null"));
    };
    this.root.addEventListener("click", onClick, { signal });
    // A pointer on the pad leaves the keyboard where it was, on the board.
    this.root.addEventListener("mousedown", (e) => buttonOf(e) && e.preventDefault(), { signal });

    listenToKeys(keys, this.stage, (command, argument) => this.run(command, argument), signal);
    claimController((button) => {
      const command = controller[button];
      if (!command || (this.locked && !ALWAYS.includes(command))) return false;
      this.run(command);
      return true;
    }, signal);

    this.play.on("change", () => this.redraw(), signal);
    this.play.on("notice", (text) => this.say(text), signal);
    settingsEvents.on("change", () => this.redraw(), signal);
  }
}
