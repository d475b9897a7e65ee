/** Signs, drawn over the gaps in a space where a cell is one unit wide. */
import { svg } from "../../shell/ui/dom.js";

/**
 * @import {Cell} from "../../shell/game.js"
 * @import {Light} from "../../shell/hints/light.js"
 * @import {Sign} from "./game.js"
 */

const SCALE = 0.1;
const CROSS = "M-.7-.7.7.7M-.7.7.7-.7";

/** @param {Cell[]} cells */
const middle = ([[row1, col1], [row2, col2]]) =>
  `${(col1 + col2 + 1) / 2} ${(row1 + row2 + 1) / 2}`;

/**
 * @param {string} at
 * @param {string | undefined} path
 * @param {{broken: boolean, lit: boolean}} state
 */
function mark(at, path, { broken, lit }) {
  const d = path ?? (broken ? CROSS : "");
  const classes = ["sign", broken && "broken", lit && "lit"].filter(Boolean).join(" ");
  return svg(
    "g",
    { class: classes, transform: `translate(${at}) scale(${SCALE})` },
    broken || lit ? svg("circle", { r: d ? 1.75 : 1.1 }) : svg("path", { class: "halo", d }),
    d && svg("path", { d }),
  );
}

/**
 * @param {Sign[]} signs
 * @param {Cell[][]} faults Pairs of neighbours in conflict; a pair with no sign gets a cross.
 * @param {Light} light Each of its clues gets a ring, which is empty where there is no sign.
 */
export function drawSigns(signs, faults, light) {
  const paths = new Map(signs.map(({ low, high, path }) => [middle([low, high]), path]));
  const broken = new Set(faults.map(middle));
  const lit = new Set(light.clues.map(({ cells }) => middle(cells)));
  const edges = [...new Set([...paths.keys(), ...broken, ...lit])];
  return edges.map((at) => mark(at, paths.get(at), { broken: broken.has(at), lit: lit.has(at) }));
}
