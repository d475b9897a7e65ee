/** A rival's board in small: which cells are filled, and their digits once they may be seen. */
import { litCells, UNLIT } from "../../shell/hints/light.js";
import { setText, svg } from "../../shell/ui/dom.js";
import { drawLight } from "./light.js";
import { cellAt, givenDigits, indexOf, range } from "./rules.js";
import { drawSigns } from "./signs.js";

/**
 * @import {Mini} from "../../shell/game.js"
 * @import {Sign} from "./game.js"
 * @import {DigitPuzzle} from "./rules.js"
 */

/**
 * @param {number} size
 * @param {DigitPuzzle | null} puzzle
 * @param {Sign[]} signs
 * @returns {Mini}
 */
export function digitMini(size, puzzle, signs) {
  const givens = puzzle ? givenDigits(puzzle) : [];
  const cells = range(size * size).map((index) => {
    const [row, col] = cellAt(size, index);
    const square = svg("rect", { x: col + 0.1, y: row + 0.1, width: 0.8, height: 0.8, rx: 0.1 });
    const label = svg("text", { x: col + 0.5, y: row + 0.7 });
    return { label, group: svg("g", { class: givens[index] ? "given" : null }, square, label) };
  });
  const overlay = svg("g", {}, ...drawSigns(signs, [], UNLIT));
  let drawnLight = UNLIT;
  const element = svg(
    "svg",
    { class: "digit-mini", viewBox: `0 0 ${size} ${size}`, "aria-hidden": "true" },
    svg("g", { class: "squares" }, ...cells.map(({ group }) => group)),
    overlay,
  );
  return {
    element,
    draw({ progress, board, wrong = [], light = UNLIT }) {
      const digits = board?.flat();
      element.toggleAttribute("data-open", Boolean(digits));
      const lit = litCells(light).map(({ cell }) => indexOf(size, cell));
      for (const [index, { group, label }] of cells.entries()) {
        const filled = digits ? digits[index] > 0 : progress?.mask?.[index] === "1";
        group.toggleAttribute("data-filled", filled);
        const isWrong = wrong.some(([row, col]) => row * size + col === index);
        group.toggleAttribute("data-wrong", isWrong);
        group.toggleAttribute("data-lit", lit.includes(index));
        setText(label, digits?.[index] || "");
      }
      if (light === drawnLight) return;
      drawnLight = light;
      overlay.replaceChildren(drawLight(light, size, digits ?? []), ...drawSigns(signs, [], light));
    },
  };
}
