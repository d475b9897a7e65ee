/** The board: a grid of cells that fill the whole square, with the signs laid over it. */
import { UNLIT } from "../../shell/hints/light.js";
import { say } from "../../shell/say.js";
import { settings } from "../../shell/settings.js";
import { el, setAttributes, svg } from "../../shell/ui/dom.js";
import { html, render } from "../../shell/ui/view.js";
import { drawLight } from "./light.js";
import { cellAt, givenDigits, indexOf, inLine, range } from "./rules.js";
import { drawSigns } from "./signs.js";
import { cellNamer, isBetweenNeighbours, notedDigits } from "./words.js";

/**
 * @import {Frame} from "../../shell/game.js"
 * @import {Variant} from "./game.js"
 * @import {Hand} from "./hand.js"
 * @import {DigitBoard, DigitPuzzle} from "./rules.js"
 */

/** On a phone a larger board does not fit, and there a finger must move it. */
const LARGEST_IN_VIEW = 7;

/**
 * @param {number} digit
 * @param {number} notes
 * @param {number} lit The digit to pick out.
 */
const faceOf = (digit, notes, lit) =>
  digit ||
  notedDigits(notes).map(
    (note) => html`<small data-note=${note} ?data-alike=${note === lit}>${note}</small>`,
  );

/**
 * @param {DigitPuzzle} puzzle
 * @param {Variant} variant
 */
export function createBoard(puzzle, variant) {
  const { size } = puzzle;
  const givens = givenDigits(puzzle);
  const signs = variant.signs(puzzle);
  const nameOf = cellNamer(puzzle, variant);

  const faces = givens.map(() => el("span", { class: "face", "aria-hidden": "true" }));
  const cells = faces.map((face, index) => {
    const attributes = { role: "gridcell", "data-cell": cellAt(size, index).join() };
    return el("div", { class: givens[index] ? "cell given" : "cell", ...attributes }, face);
  });
  const rows = range(size).map((row) =>
    el("div", { role: "row" }, ...cells.slice(row * size, (row + 1) * size)),
  );
  const grid = el(
    "div",
    { role: "grid", "aria-label": say("Board, {size} by {size}", { size }) },
    ...rows,
  );
  const overlay = svg("svg", { viewBox: `0 0 ${size} ${size}`, "aria-hidden": "true" });
  const element = el("div", { class: "digit-board" }, grid, overlay);
  element.style.setProperty("--size", String(size));

  /**
   * @param {Frame<DigitBoard>} frame
   * @param {Hand} hand
   */
  function draw(frame, { chosen, cursor, armed, hasSeveral }) {
    const { board, solution, locked, light } = frame;
    const marks = solution ? [] : frame.marks;
    const digits = solution?.flat() ?? board.digits;
    const conflicts = new Set(marks.flatMap((mark) => mark.cells.map((at) => indexOf(size, at))));
    const options = [...light.ruledOut, ...light.supposed];
    const lettered = new Set(options.map(({ cell }) => indexOf(size, cell)));
    // A hint's own marks must be all that stands out.
    const lights = !locked && !hasSeveral && light === UNLIT;
    const sought = settings.digitFirst ? armed : digits[cursor];
    const lit = lights && settings.lightAlike ? sought : 0;
    const pans = size > LARGEST_IN_VIEW;
    setAttributes(grid, {
      "aria-readonly": String(locked),
      "aria-multiselectable": "true",
      "data-drags": !locked && !pans && settings.dragSelects,
    });
    for (const [index, cell] of cells.entries()) {
      const notes = lettered.has(index) ? 0 : board.notes[index];
      render(faceOf(digits[index], notes, lit), faces[index]);
      faces[index].toggleAttribute("data-notes", !digits[index] && notes !== 0);
      setAttributes(cell, {
        tabindex: index === cursor ? 0 : -1,
        "aria-selected": String(chosen.includes(index)),
        "aria-label": nameOf(index, frame),
        "data-conflict": conflicts.has(index),
        "data-revealed": digits[index] !== board.digits[index],
        "data-in-line": lights && settings.lightLines && inLine(size, index, cursor),
        "data-alike": lit > 0 && digits[index] === lit,
      });
    }
    const faults = marks.filter(isBetweenNeighbours).map((mark) => mark.cells);
    overlay.replaceChildren(drawLight(light, size, digits), ...drawSigns(signs, faults, light));
  }

  return { element, grid, cells, draw };
}
