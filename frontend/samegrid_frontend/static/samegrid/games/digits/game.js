/** Builds a whole digit game from the little in which the digit games differ. */
import { COMMON_BUTTONS, COMMON_KEYS } from "../../shell/input/maps.js";
import { mountDigits } from "./controls.js";
import { digitMini } from "./mini.js";

/**
 * @import {Cell, Game, Rules} from "../../shell/game.js"
 * @import {DigitBoard, DigitPuzzle} from "./rules.js"
 */

/**
 * @typedef {object} Sign
 * @property {Cell} low The cell with the smaller digit.
 * @property {Cell} high
 * @property {string} path Its strokes, within -1 to 1 each way.
 * @property {string} symbol Its character in the text version.
 *
 * @typedef {object} Variant
 * @property {Rules<DigitPuzzle, DigitBoard>} rules
 * @property {(puzzle: DigitPuzzle) => Sign[]} signs
 * @property {Record<"low" | "high", Record<string, string>>} relation What a sign says of each of
 *   its two cells, by where the other is: above, below, left or right.
 * @property {(smaller: string, larger: string) => string} claim What it says of both, by name.
 * @property {Record<string, string>} faults Words for each rule between neighbours.
 * @property {boolean} sameDigitClears
 */

/**
 * @param {Variant} variant
 * @returns {Game<DigitPuzzle, DigitBoard>}
 */
export const digitGame = (variant) => ({
  rules: variant.rules,
  styles: [new URL("digits.css", import.meta.url)],
  sizeInWords: ({ size }) => `${size}×${size}`,
  keys: {
    ...COMMON_KEYS,
    digit: "digit",
    "Shift+digit": "note",
    "Shift+ArrowUp": "reachUp",
    "Shift+ArrowDown": "reachDown",
    "Shift+ArrowLeft": "reachLeft",
    "Shift+ArrowRight": "reachRight",
    Backspace: "erase",
    Delete: "erase",
    n: "notes",
    "held n": "notesLetGo",
    f: "fillNotes",
  },
  controller: {
    ...COMMON_BUTTONS,
    X: "cycle",
    LB: "undo",
    RB: "redo",
    LT: "erase",
    RT: "notes",
    LS: "fillNotes",
    Start: "settings",
  },
  mount: (table) => mountDigits(table, variant),
  mini: (size, puzzle) => digitMini(size, puzzle, puzzle ? variant.signs(puzzle) : []),
});
