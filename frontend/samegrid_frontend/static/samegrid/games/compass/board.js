/** The board: the picture, under a grid of clear cells that take the focus and carry the names. */
import { UNLIT } from "../../shell/hints/light.js";
import { say } from "../../shell/say.js";
import { el, setAttributes } from "../../shell/ui/dom.js";
import { cellAt, rowsOf } from "./geometry.js";
import { createPicture } from "./picture.js";
import { cellName } from "./words.js";

/**
 * @import {Frame} from "../../shell/game.js"
 * @import {Hand} from "./hand.js"
 * @import {CompassPuzzle} from "./geometry.js"
 * @import {Spot} from "./scene.js"
 */

/**
 * @param {CompassPuzzle} puzzle
 * @param {(index: number) => void} onFocus
 */
export function createBoard(puzzle, onFocus) {
  const { rows, cols } = puzzle;
  const picture = createPicture(puzzle);
  const cells = Array.from({ length: rows * cols }, (_, index) =>
    el("div", { role: "gridcell", "data-cell": cellAt(puzzle, index).join() }),
  );
  for (const [index, cell] of cells.entries()) cell.addEventListener("focus", () => onFocus(index));
  const grid = el(
    "div",
    {
      role: "grid",
      "aria-label": say("Board, {rows} rows by {columns} columns", { rows, columns: cols }),
    },
    ...rowsOf(puzzle, cells).map((row) => el("div", { role: "row" }, ...row)),
  );
  const element = el("div", { class: "compass-board" }, picture.element, grid);
  element.style.setProperty("--cols", String(cols));

  /**
   * @param {Spot[]} scene
   * @param {Hand} hand
   * @param {Frame} frame
   */
  function draw(scene, { region, tool, selected, cursor }, { locked, light }) {
    // The chosen region's outline would compete with a hint's marks.
    const outlined = !locked && tool !== "clear" && light === UNLIT;
    picture.draw(scene, outlined ? region : null, light);
    setAttributes(element, { "data-tool": !locked && tool, "data-cursor": !locked && cursor });
    setAttributes(grid, { "aria-readonly": String(locked) });
    for (const [index, cell] of cells.entries()) {
      setAttributes(cell, {
        "aria-label": cellName(puzzle, index, scene[index]),
        "aria-selected": String(index === selected),
        tabindex: index === selected ? 0 : -1,
      });
    }
  }

  return { element, cells, draw };
}
