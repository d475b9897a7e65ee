/** Chain. */
import { COMMON_BUTTONS, COMMON_KEYS } from "../../shell/input/maps.js";
import { say } from "../../shell/say.js";
import { mountChain } from "./controls.js";
import { drafts } from "./drafts.js";
import { chainMini } from "./mini.js";
import { rules } from "./rules.js";
import { pointsInWords } from "./words.js";

/**
 * @import {Game} from "../../shell/game.js"
 * @import {ChainBoard, ChainPuzzle} from "./rules.js"
 */

/** @type {Game<ChainPuzzle, ChainBoard>} */
export default {
  rules,
  styles: ["art.css", "chain.css"].map((name) => new URL(name, import.meta.url)),
  sizeInWords: (puzzle) =>
    drafts.has(puzzle) ? say("Setup") : pointsInWords(puzzle.points.length),
  keys: {
    ...COMMON_KEYS,
    "[": "previousStop",
    "]": "nextStop",
    Backspace: "undo",
    x: "backTen",
    Home: "backToStart",
    c: "close",
    s: "save",
    l: "restore",
    digit: "display",
    "+": "zoomIn",
    "=": "zoomIn",
    "-": "zoomOut",
    b: "boards",
    e: "setup",
  },
  controller: {
    ...COMMON_BUTTONS,
    X: "close",
    LB: "previousStop",
    RB: "nextStop",
    LT: "backTen",
    RT: "redo",
    LS: "nextDisplay",
  },
  mount: (table) => (drafts.get(table.puzzle) ?? mountChain)(table),
  mini: chainMini,
};
