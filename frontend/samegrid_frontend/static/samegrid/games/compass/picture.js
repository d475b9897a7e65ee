/** A whole chart as one drawing: the board itself, its overview and a rival's small board. */
import { UNLIT } from "../../shell/hints/light.js";
import { svg } from "../../shell/ui/dom.js";
import { render } from "../../shell/ui/view.js";
import { drawCell, SIDE } from "./cell-art.js";
import { cellAt, neighbour, STEPS } from "./geometry.js";
import { drawLight } from "./light.js";

/**
 * @import {Cell} from "../../shell/game.js"
 * @import {Light} from "../../shell/hints/light.js"
 * @import {CompassPuzzle} from "./geometry.js"
 * @import {Spot} from "./scene.js"
 */

/**
 * The path along each cell's sides for which `divides` holds. It gets null beyond the board.
 * @param {CompassPuzzle} puzzle
 * @param {(index: number, other: number | null) => boolean} divides
 */
function sidesWhere(puzzle, divides) {
  let path = "";
  for (let index = 0; index < puzzle.rows * puzzle.cols; index++) {
    const [row, col] = cellAt(puzzle, index);
    for (const [down, right] of Object.values(STEPS)) {
      if (!divides(index, neighbour(puzzle, index, [down, right]))) continue;
      const [x, y] = [col + Math.max(0, right), row + Math.max(0, down)];
      path += `M${x * SIDE} ${y * SIDE}${down ? "h" : "v"}${SIDE}`;
    }
  }
  return path;
}

/** @param {CompassPuzzle} puzzle */
export function createPicture(puzzle) {
  const [width, height] = [puzzle.cols * SIDE, puzzle.rows * SIDE];
  const slots = Array.from({ length: puzzle.rows * puzzle.cols }, (_, index) => {
    const [y, x] = cellAt(puzzle, index).map((at) => (at + 0.5) * SIDE);
    return svg("g", { transform: `translate(${x} ${y})` });
  });
  const borders = svg("path", { class: "borders" });
  const outline = svg("path", { class: "outline" });
  const marks = svg("g");
  const element = svg(
    "svg",
    { class: "compass-picture", viewBox: `0 0 ${width} ${height}`, "aria-hidden": "true" },
    svg("rect", { class: "ground", width, height }),
    ...slots,
    svg("path", { class: "lines", d: sidesWhere(puzzle, (one, other) => one < (other ?? 0)) }),
    borders,
    svg("rect", { class: "rim", width, height }),
    outline,
    marks,
  );

  /**
   * @param {Spot[]} scene
   * @param {number | null} [chosen] The region to pick out.
   * @param {Light} [light]
   */
  function draw(scene, chosen = null, light = UNLIT) {
    /** @type {(index: number | null) => boolean} */
    const isChosen = (index) => chosen !== null && index !== null && scene[index].owner === chosen;
    for (const [index, slot] of slots.entries()) {
      slot.toggleAttribute("data-chosen", isChosen(index));
      render(drawCell(scene[index]), slot);
    }
    /** @type {(one: number, other: number | null) => boolean} */
    const differ = (one, other) =>
      other !== null && one < other && scene[one].owner !== scene[other].owner;
    borders.setAttribute("d", sidesWhere(puzzle, differ));
    outline.setAttribute(
      "d",
      sidesWhere(puzzle, (one, other) => isChosen(one) && !isChosen(other)),
    );
    /** @type {(cell: Cell) => boolean} */
    const isBlank = ([row, col]) => scene[row * puzzle.cols + col].owner === null;
    marks.replaceChildren(drawLight(light, isBlank));
  }

  return { element, draw };
}
