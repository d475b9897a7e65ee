/** The whole chart at once, for reading only. */
import { say } from "../../shell/say.js";
import { showSheet } from "../../shell/ui/dialogs.js";
import { el } from "../../shell/ui/dom.js";
import { createPicture } from "./picture.js";

/**
 * @import {CompassPuzzle} from "./geometry.js"
 * @import {Spot} from "./scene.js"
 */

/** @type {(puzzle: CompassPuzzle, scene: Spot[]) => void} */
export function showOverview(puzzle, scene) {
  const picture = createPicture(puzzle);
  picture.draw(scene);
  const label = say("The whole board. To hear it, choose Board as text in the menu.");
  const frame = el(
    "div",
    { class: "compass-overview", role: "img", "aria-label": label },
    picture.element,
  );
  frame.style.setProperty("--ratio", String(puzzle.cols / puzzle.rows));
  showSheet(say("Whole board"), frame);
}
