/** A hint away from the table: a small board, lit by its summary and then by each step. */
import { el } from "../ui/dom.js";
import { lightOfSummary } from "./light.js";
import { createReasoning } from "./reasoning.js";

/**
 * @import {Mini, Seen} from "../game.js"
 * @import {Hint, Light} from "./light.js"
 */

/**
 * @param {Mini} mini
 * @param {Seen} position
 * @param {Hint} hint
 */
export function workedHint(mini, position, hint) {
  const shine = (/** @type {Light} */ light) => mini.draw({ ...position, light });
  const reasoning = createReasoning(hint, shine);
  shine(lightOfSummary(hint));
  return el(
    "div",
    { class: "worked" },
    el("div", { class: "worked-board" }, mini.element),
    reasoning.element,
    reasoning.arrows,
  );
}
