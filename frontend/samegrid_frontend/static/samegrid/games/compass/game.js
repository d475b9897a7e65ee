import { COMMON_BUTTONS, COMMON_KEYS } from "../../shell/input/maps.js";
import { written } from "../../shell/say.js";
import { mountCompass } from "./controls.js";
import { compassMini } from "./mini.js";
import { rules } from "./rules.js";

/**
 * @import {Game} from "../../shell/game.js"
 * @import {CompassPuzzle, Owners} from "./geometry.js"
 */

/** @type {Game<CompassPuzzle, Owners>} */
export default {
  rules,
  styles: ["picture.css", "compass.css"].map((name) => new URL(name, import.meta.url)),
  sizeInWords: ({ rows, cols }) => written(`${cols}×${rows}`),
  keys: {
    ...COMMON_KEYS,
    digit: "digit",
    "[": "previous",
    "]": "next",
    Backspace: "erase",
    Delete: "erase",
    Clear: "erase",
    p: "pan",
  },
  controller: { ...COMMON_BUTTONS, X: "erase", LB: "previous", RB: "next", RT: "redo" },
  mount: mountCompass,
  mini: compassMini,
};
