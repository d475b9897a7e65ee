/** What each command does in a digit game. */
import { api } from "../../shell/net/api.js";
import { assist, canReveal } from "../../shell/play/assist.js";
import { announce } from "../../shell/ui/messages.js";
import { createBoard } from "./board.js";
import { createPad } from "./pad.js";
import { cellAt, givenDigits, indexOf } from "./rules.js";
import { describe, faultsInWords } from "./words.js";

/**
 * @import {View} from "../../shell/game.js"
 * @import {DigitMove} from "./rules.js"
 * @import {Move} from "../../shell/net/types.js"
 * @import {Table} from "../../shell/play/table.js"
 * @import {Variant} from "./game.js"
 * @import {DigitBoard} from "./rules.js"
 */

const STEPS = { up: [-1, 0], down: [1, 0], left: [0, -1], right: [0, 1] };
const FILL = "Fill one cell";

/**
 * @param {Table} table
 * @param {Variant} variant
 * @returns {View<DigitBoard>}
 */
export function mountDigits(table, variant) {
  const { puzzle } = table;
  const { size } = puzzle;
  const hand = { selected: Math.max(0, givenDigits(puzzle).indexOf(0)), armed: 1, noting: false };
  const board = createBoard(puzzle, variant, (selected) => change({ selected }));
  const drawPad = createPad(table, (selected) => change({ selected }));
  table.stage.append(board.element);

  const focus = () => board.cells[hand.selected].focus();
  const sayCell = () => announce(board.cells[hand.selected].getAttribute("aria-label") ?? "");

  /** @param {Partial<typeof hand>} changes */
  function change(changes) {
    Object.assign(hand, changes);
    table.redraw();
  }

  /** @param {keyof typeof STEPS} way */
  function step(way) {
    const cell = cellAt(size, hand.selected).map((at, axis) => at + STEPS[way][axis]);
    if (cell.every((at) => at >= 0 && at < size)) change({ selected: indexOf(size, cell) });
  }

  /** @param {Move} move Played in the selected cell. */
  function play(move) {
    const [row, col] = cellAt(size, hand.selected);
    if (table.move({ ...move, row, col })) sayCell();
  }

  /** @param {number} digit */
  function enter(digit) {
    if (table.locked) return;
    if (digit < 1 || digit > size) return table.say(`The digits here are 1 to ${size}.`);
    const present = table.frame.board.digits[hand.selected];
    change({ armed: digit });
    if (hand.noting && present) table.say("Notes go in blank cells.");
    else if (hand.noting) play({ op: "note", digit });
    else
      play(variant.sameDigitClears && present === digit ? { op: "erase" } : { op: "set", digit });
  }

  async function fillOneCell() {
    const [row, col] = cellAt(size, hand.selected);
    const answer = await assist(table, FILL, (id) =>
      api("POST", `attempts/${id}/fill`, { row, col }),
    );
    if (!answer?.move) return;
    const filled = /** @type {DigitMove} */ (answer.move);
    change({ selected: indexOf(size, [filled.row, filled.col]) });
    focus();
    play(answer.move);
  }

  /** @param {keyof typeof STEPS} way */
  const walk = (way) => () => {
    step(way);
    focus();
  };

  return {
    draw(frame) {
      board.draw(frame, hand.selected);
      drawPad(hand, frame.board);
    },
    advice({ board, violations, locked }) {
      if (locked || !violations.length || board.digits.includes(0)) return "";
      return `Full, but not solved: ${faultsInWords(violations, variant)}.`;
    },
    focus,
    describe: () => describe(puzzle, variant, table.frame),
    menu: () => (canReveal(table) && !table.locked ? [{ label: FILL, run: fillOneCell }] : []),
    commands: {
      up: walk("up"),
      down: walk("down"),
      left: walk("left"),
      right: walk("right"),
      nudge(way) {
        step(way);
        sayCell();
      },
      digit: enter,
      apply: () => enter(hand.armed),
      erase: () => play({ op: "erase" }),
      cycle() {
        change({ armed: (hand.armed % size) + 1 });
        announce(`Digit ${hand.armed}`);
      },
      notes() {
        change({ noting: !hand.noting });
        announce(hand.noting ? "Notes on" : "Notes off");
      },
    },
  };
}
