/** What a light does to any game's cells: it describes them, and brings them into view. */
import { say } from "../say.js";
import { setAttributes } from "../ui/dom.js";
import { litCells } from "./light.js";

/** @import {Light} from "./light.js" */

/** @type {Record<string, string>} */
const ROLES = {
  look: say("Hint: look here"),
  because: say("Hint: part of the reason"),
  subject: say("Hint: this step is about this cell"),
};

/**
 * @param {HTMLElement} stage
 * @param {Light} light
 */
export function pickOutCells(stage, light) {
  const roles = new Map(litCells(light).map(({ cell, role }) => [`${cell}`, role]));
  for (const cell of stage.querySelectorAll("[data-cell]")) {
    const role = roles.get(cell.getAttribute("data-cell") ?? "");
    setAttributes(cell, { "data-hint": role, "aria-description": role && ROLES[role] });
  }
  // The subject comes last, so that it wins where not all of them fit.
  for (const cell of stage.querySelectorAll("[data-hint]")) panTo(stage, cell);
  for (const cell of stage.querySelectorAll("[data-hint=subject]")) panTo(stage, cell);
}

/**
 * Unlike `scrollIntoView`, it leaves the page still.
 * @param {HTMLElement} stage
 * @param {Element} cell
 */
function panTo(stage, cell) {
  const [view, box] = [stage.getBoundingClientRect(), cell.getBoundingClientRect()];
  stage.scrollBy(
    Math.min(0, box.left - view.left) + Math.max(0, box.right - view.right),
    Math.min(0, box.top - view.top) + Math.max(0, box.bottom - view.bottom),
  );
}
