/** The board: a grid of cells that fill the whole square, with the signs laid over it. */
import { el, setAttributes, svg } from "../../shell/ui/dom.js";
import { html, render } from "../../shell/ui/view.js";
import { drawLight } from "./light.js";
import { cellAt, givenDigits, indexOf, range } from "./rules.js";
import { drawSigns } from "./signs.js";
import { cellNamer, isBetweenNeighbours, notedDigits } from "./words.js";

/**
 * @import {Frame} from "../../shell/game.js"
 * @import {Variant} from "./game.js"
 * @import {DigitBoard, DigitPuzzle} from "./rules.js"
 */

/**
 * @param {number} digit
 * @param {number} notes
 */
const faceOf = (digit, notes) =>
  digit || notedDigits(notes).map((note) => html`<small data-note=${note}>${note}</small>`);

/**
 * @param {DigitPuzzle} puzzle
 * @param {Variant} variant
 * @param {(index: number) => void} onChoose
 */
export function createBoard(puzzle, variant, onChoose) {
  const { size } = puzzle;
  const givens = givenDigits(puzzle);
  const signs = variant.signs(puzzle);
  const nameOf = cellNamer(puzzle, variant);

  const faces = givens.map(() => el("span", { class: "face", "aria-hidden": "true" }));
  const cells = faces.map((face, index) => {
    const attributes = { role: "gridcell", "data-cell": cellAt(size, index).join() };
    const cell = el("div", { class: givens[index] ? "cell given" : "cell", ...attributes }, face);
    cell.addEventListener("pointerdown", () => onChoose(index));
    cell.addEventListener("focus", () => onChoose(index));
    return cell;
  });
  const rows = range(size).map((row) =>
    el("div", { role: "row" }, ...cells.slice(row * size, (row + 1) * size)),
  );
  const grid = el("div", { role: "grid", "aria-label": `Board, ${size} by ${size}` }, ...rows);
  const overlay = svg("svg", { viewBox: `0 0 ${size} ${size}`, "aria-hidden": "true" });
  const element = el("div", { class: "digit-board" }, grid, overlay);
  element.style.setProperty("--size", String(size));

  /**
   * @param {Frame<DigitBoard>} frame
   * @param {number} selected
   */
  function draw(frame, selected) {
    const { board, solution, locked, light } = frame;
    const marks = solution ? [] : frame.marks;
    const digits = solution?.flat() ?? board.digits;
    const conflicts = new Set(marks.flatMap((mark) => mark.cells.map((at) => indexOf(size, at))));
    const options = [...light.ruledOut, ...light.supposed];
    const lettered = new Set(options.map(({ cell }) => indexOf(size, cell)));
    grid.setAttribute("aria-readonly", String(locked));
    for (const [index, cell] of cells.entries()) {
      render(faceOf(digits[index], lettered.has(index) ? 0 : board.notes[index]), faces[index]);
      setAttributes(cell, {
        tabindex: index === selected ? 0 : -1,
        "aria-selected": String(index === selected),
        "aria-label": nameOf(index, frame),
        "data-conflict": conflicts.has(index),
        "data-revealed": digits[index] !== board.digits[index],
        "data-alike": !locked && digits[index] > 0 && digits[index] === digits[selected],
      });
    }
    const faults = marks.filter(isBetweenNeighbours).map((mark) => mark.cells);
    overlay.replaceChildren(drawLight(light, size, digits), ...drawSigns(signs, faults, light));
  }

  return { element, cells, draw };
}
