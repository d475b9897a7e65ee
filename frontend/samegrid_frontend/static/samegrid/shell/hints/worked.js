/** A hint away from the table: a small board, lit by each of its steps in turn. */
import { el } from "../ui/dom.js";
import { createReasoning } from "./reasoning.js";

/**
 * @import {Mini, Seen} from "../game.js"
 * @import {Hint} from "./light.js"
 */

/**
 * @param {Mini} mini
 * @param {Seen} position
 * @param {Hint} hint
 * @param {number} [firstStep]
 */
export function workedHint(mini, position, hint, firstStep = 0) {
  const reasoning = createReasoning(hint, (light) => mini.draw({ ...position, light }));
  reasoning.show(firstStep);
  return el(
    "div",
    { class: "worked" },
    el("div", { class: "worked-board" }, mini.element),
    reasoning.arrows.length > 0 && el("div", { class: "hint-arrows" }, ...reasoning.arrows),
    reasoning.element,
  );
}
