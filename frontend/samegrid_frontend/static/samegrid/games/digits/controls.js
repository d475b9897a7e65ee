/** What each command does in a digit game. */
import { stepFrom } from "../../shell/input/cursor.js";
import { api } from "../../shell/net/api.js";
import { assist, canReveal } from "../../shell/play/assist.js";
import { say } from "../../shell/say.js";
import { settings } from "../../shell/settings.js";
import { announce } from "../../shell/ui/messages.js";
import { createBoard } from "./board.js";
import { erasing, noting, placeOf, tidied } from "./entries.js";
import { ERASER, Hand } from "./hand.js";
import { createPad } from "./pad.js";
import { listenToPointers } from "./pointing.js";
import { cellAt, givenDigits, indexOf } from "./rules.js";
import { describe, faultsInWords } from "./words.js";

/**
 * @import {View} from "../../shell/game.js"
 * @import {Move} from "../../shell/net/types.js"
 * @import {Table} from "../../shell/play/table.js"
 * @import {Variant} from "./game.js"
 * @import {DigitBoard, DigitMove} from "./rules.js"
 */

const STEPS = { up: [-1, 0], down: [1, 0], left: [0, -1], right: [0, 1] };
const FILL = say("Fill one cell");

/**
 * @param {Table} table
 * @param {Variant} variant
 * @returns {View<DigitBoard>}
 */
export function mountDigits(table, variant) {
  const { puzzle } = table;
  const { size } = puzzle;
  const givens = givenDigits(puzzle);
  const hand = new Hand(Math.max(0, givens.indexOf(0)), () => table.redraw());
  const board = createBoard(puzzle, variant);
  const drawPad = createPad(table, hand, pickAsNote);
  table.stage.append(board.element);
  /** A digit has been entered since Notes was switched, so a key that was held has had its use. */
  let hasEntered = false;

  const focus = () => board.cells[hand.cursor].focus();
  const sayCell = () => announce(board.cells[hand.cursor].getAttribute("aria-label") ?? "");

  listenToPointers(board.grid, board.cells, {
    press: (index, adding) => (adding ? hand.toggle(index) : hand.choose(index)),
    extend: (index) => hand.add(index),
    focus: (index) => hand.chosen.includes(index) || hand.choose(index),
    release: () => settings.digitFirst && stamp(),
    hold() {
      if (!settings.digitFirst || !settings.longPress || hand.hasSeveral) return false;
      stamp(true);
      return true;
    },
  });

  /** @param {keyof typeof STEPS} way */
  const beside = (way) =>
    indexOf(size, stepFrom(cellAt(size, hand.cursor), STEPS[way], [size, size]));

  /** @param {Move} move */
  function play(move) {
    if (table.move(move)) sayCell();
  }

  const erase = () => play(erasing(size, hand.chosen));

  /**
   * @param {number} digit
   * @param {boolean} [asNote]
   * @param {boolean} [sameClears] The digit that the cell already has empties it.
   */
  function enter(digit, asNote = false, sameClears = variant.sameDigitClears) {
    if (table.locked) return;
    if (digit < 1 || digit > size)
      return table.say(say("The digits here are 1 to {size}.", { size }));
    const position = table.frame.board;
    hasEntered = true;
    hand.change({ armed: digit });
    if (asNote || hand.writesNotes) {
      const move = noting(size, position, hand.chosen, digit);
      if (move) play(move);
      else table.say(say("Notes go in blank cells."));
    } else if (sameClears && position.digits[hand.cursor] === digit) erase();
    else play({ op: "set", ...placeOf(size, hand.cursor), digit });
  }

  /**
   * Digit-first entry: the armed digit goes where the board was pressed. A given arms its own.
   * @param {boolean} [asNote]
   */
  function stamp(asNote) {
    if (!hand.hasSeveral && givens[hand.cursor]) arm(givens[hand.cursor]);
    else if (hand.erases) erase();
    else enter(hand.armed, asNote, true);
    hand.choose(hand.cursor);
  }

  /** @param {number} armed */
  function arm(armed) {
    hand.change({ armed });
    announce(armed === ERASER ? say("Erase") : say("Digit {digit}", { digit: armed }));
  }

  /** @param {number} digit */
  function pickAsNote(digit) {
    if (!settings.digitFirst) return enter(digit, true);
    hand.change({ armed: digit, noting: true });
  }

  function switchNotes() {
    hasEntered = false;
    hand.change({ noting: !hand.noting });
    announce(hand.noting ? say("Notes on") : say("Notes off"));
  }

  async function fillOneCell() {
    const answer = await assist(table, FILL, (id) =>
      api("POST", `attempts/${id}/fill`, placeOf(size, hand.cursor)),
    );
    if (!answer?.move) return;
    const filled = /** @type {DigitMove} */ (answer.move);
    hand.choose(indexOf(size, [filled.row, filled.col]));
    focus();
    play(answer.move);
  }

  /** @param {keyof typeof STEPS} way */
  const walk = (way) => () => {
    hand.choose(beside(way));
    focus();
  };

  /** @param {keyof typeof STEPS} way */
  const reach = (way) => () => {
    hand.add(beside(way));
    focus();
  };

  return {
    draw(frame) {
      board.draw(frame, hand);
      drawPad(frame.board);
    },
    advice({ board, violations, locked }) {
      if (locked) return "";
      if (violations.length && !board.digits.includes(0)) {
        return say("Full, but not solved: {mistakes}.", {
          mistakes: faultsInWords(violations, variant),
        });
      }
      if (!settings.digitFirst)
        return hand.hasSeveral ? say("A digit is a note in all these cells.") : "";
      return table.play.moves.length ? "" : say("Pick a digit, then tap its cells.");
    },
    refine: (move) => (settings.tidyNotes ? tidied(size, table.play.history.board, move) : move),
    focus,
    describe: () => describe(puzzle, variant, table.frame),
    menu: () => (canReveal(table) && !table.locked ? [{ label: FILL, run: fillOneCell }] : []),
    commands: {
      up: walk("up"),
      down: walk("down"),
      left: walk("left"),
      right: walk("right"),
      reachUp: reach("up"),
      reachDown: reach("down"),
      reachLeft: reach("left"),
      reachRight: reach("right"),
      nudge(way) {
        hand.choose(beside(way));
        sayCell();
      },
      digit: (digit) => enter(digit),
      note: (digit) => enter(digit, true),
      apply: () => (hand.erases ? erase() : enter(hand.armed || 1)),
      erase,
      pick: (digit) => (settings.digitFirst ? arm(digit) : enter(digit)),
      pickEraser: () => (settings.digitFirst ? arm(ERASER) : erase()),
      cycle: () => arm((hand.armed % size) + 1),
      notes: switchNotes,
      notesLetGo: () => void (hasEntered && switchNotes()),
      fillNotes() {
        if (table.move({ op: "fill_notes" })) announce(say("All notes filled in"));
        else if (!table.locked) table.say(say("All the notes are there already."));
      },
      back: () => !table.locked && hand.hasSeveral && hand.choose(hand.cursor),
    },
  };
}
