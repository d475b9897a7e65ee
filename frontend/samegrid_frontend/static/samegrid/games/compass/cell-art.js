/** The drawing of one cell, centred on the origin. */
import { svg } from "../../shell/ui/dom.js";
import { STEPS } from "./geometry.js";
import { letterOf, tinted } from "./regions.js";

/**
 * @import {Tally} from "./geometry.js"
 * @import {Spot} from "./scene.js"
 */

/** A unit is a pixel when the cell is at its smallest. */
export const SIDE = 44;
const HALF = SIDE / 2;
export const COUNT_OFFSET = 13.6;
const WIDEST_COUNT = 12.5;

const TICK = "m-2.2 .2 1.6 1.8 2.8-4";
const ALERT = "m0-2.8v3.2m0 2.3v.1";
/** @type {Partial<Record<Tally["state"], string>>} */
const SIGNS = { met: TICK, exceeded: ALERT, short: ALERT };

/** @type {(half: number, name: string) => SVGElement} */
const square = (half, name) =>
  svg("rect", { class: name, x: -half, y: -half, width: 2 * half, height: 2 * half });

/**
 * A quarter of a compass: its count, and a sign of how the count stands.
 * @param {Tally} tally
 */
function wedge({ direction, wanted, state }) {
  const [y, x] = STEPS[direction];
  const corners = [1, -1].map((side) => `${(x + side * y) * HALF} ${(y + side * x) * HALF}`);
  const count = svg(
    "text",
    {
      x: x * COUNT_OFFSET,
      y: y * COUNT_OFFSET,
      textLength: (wanted ?? 0) > 9 && WIDEST_COUNT,
      lengthAdjust: "spacingAndGlyphs",
    },
    wanted ?? "–",
  );
  // Each sign lies clockwise of its count, so that no two share a corner.
  const signAt = `M${x * 15.8 - y * 9} ${y * 15.8 + x * 9.8}`;
  return svg(
    "g",
    { class: "count", "data-direction": direction, "data-state": state },
    svg("path", { class: "wedge", d: `M0 0L${corners.join("L")}z` }),
    count,
    SIGNS[state] && svg("path", { class: "sign-of-count", d: signAt + SIGNS[state] }),
  );
}

/** @param {Spot} spot */
export function drawCell({ owner, tallies, detached, revealed }) {
  if (owner === null) return svg("g");
  const art = svg(
    "g",
    { class: tallies ? "region home" : "region", "data-detached": detached },
    square(HALF, "ground"),
    ...(tallies ?? []).map(wedge),
    tallies && svg("circle", { class: "hub", r: 6.6 }),
    svg("text", { class: "letter" }, letterOf(owner)),
    detached && svg("path", { class: "fold", d: `M${HALF} ${-HALF}v15l-15-15z` }),
    revealed && square(13, "revealed"),
  );
  return tinted(art, owner);
}
