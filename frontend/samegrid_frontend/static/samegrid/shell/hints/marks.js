/** The parts that every game's drawing of a light is made of. css/hints.css colours them. */
import { svg } from "../ui/dom.js";

/** @import {Child} from "../ui/dom.js" */

/** @param {Child[]} marks */
export const lightLayer = (...marks) => svg("g", { class: "light" }, ...marks);

/**
 * A digit or letter with a line through it, one unit high and centred on the origin of `transform`.
 * @param {string | number} label
 * @param {boolean} earlier
 * @param {string} transform
 */
export const struckOut = (label, earlier, transform) =>
  svg(
    "g",
    { class: earlier ? "ruled-out earlier" : "ruled-out", transform: `${transform} scale(.0625)` },
    svg("text", {}, label),
    svg("path", { d: "M-6 4 6-4" }),
  );
