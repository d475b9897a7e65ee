/** Signs, drawn over the gaps in a space where a cell is one unit wide. */
import { svg } from "../../shell/ui/dom.js";

/**
 * @import {Cell} from "../../shell/game.js"
 * @import {Sign} from "./game.js"
 */

const SCALE = 0.1;
const CROSS = "M-.7-.7.7.7M-.7.7.7-.7";

/** @param {Cell[]} cells */
const middle = ([[row1, col1], [row2, col2]]) =>
  `${(col1 + col2 + 1) / 2} ${(row1 + row2 + 1) / 2}`;

/**
 * @param {string} at
 * @param {string} path
 * @param {boolean} broken
 */
const mark = (at, path, broken) =>
  svg(
    "g",
    { class: broken ? "sign broken" : "sign", transform: `translate(${at}) scale(${SCALE})` },
    broken ? svg("circle", { r: 1.75 }) : svg("path", { class: "halo", d: path }),
    svg("path", { d: path }),
  );

/**
 * @param {Sign[]} signs
 * @param {Cell[][]} faults Pairs of neighbours in conflict; a pair with no sign gets a cross.
 */
export function drawSigns(signs, faults) {
  const paths = new Map(signs.map(({ low, high, path }) => [middle([low, high]), path]));
  const broken = new Set(faults.map(middle));
  const edges = [...new Set([...paths.keys(), ...broken])];
  return edges.map((at) => mark(at, paths.get(at) ?? CROSS, broken.has(at)));
}
