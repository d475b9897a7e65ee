/** The drawing of one cell, centred on the origin. */
import { nothing, svg } from "../../shell/ui/view.js";
import { STEPS } from "./geometry.js";
import { letterOf, tintOf } from "./regions.js";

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

/** @param {number} half @param {string} name */
const square = (half, name) =>
  svg`<rect class=${name} x=${-half} y=${-half} width=${2 * half} height=${2 * half} />`;

/**
 * A quarter of a compass: its count, and a sign of how the count stands.
 * @param {Tally} tally
 */
function wedge({ direction, wanted, state }) {
  const [y, x] = STEPS[direction];
  const corners = [1, -1].map((side) => `${(x + side * y) * HALF} ${(y + side * x) * HALF}`);
  const squeezed = (wanted ?? 0) > 9 ? WIDEST_COUNT : nothing;
  // Each sign lies clockwise of its count, so that no two share a corner.
  const signAt = `M${x * 15.8 - y * 9} ${y * 15.8 + x * 9.8}`;
  const parts = [
    svg`<path class="wedge" d="M0 0L${corners.join("L")}z" />`,
    svg`<text x=${x * COUNT_OFFSET} y=${y * COUNT_OFFSET} textLength=${squeezed}
      lengthAdjust="spacingAndGlyphs">${wanted ?? "–"}</text>`,
    SIGNS[state] ? svg`<path class="sign-of-count" d=${signAt + SIGNS[state]} />` : nothing,
  ];
  return svg`<g class="count" data-direction=${direction} data-state=${state}>${parts}</g>`;
}

/** @param {Spot} spot */
export function drawCell({ owner, tallies, detached, revealed }) {
  if (owner === null) return nothing;
  const parts = [
    square(HALF, "ground"),
    tallies ? [...tallies.map(wedge), svg`<circle class="hub" r="6.6" />`] : nothing,
    svg`<text class="letter">${letterOf(owner)}</text>`,
    detached ? svg`<path class="fold" d="M${HALF} ${-HALF}v15l-15-15z" />` : nothing,
    revealed ? square(13, "revealed") : nothing,
  ];
  const kind = tallies ? "region home" : "region";
  return svg`<g class=${kind} ?data-detached=${detached} .style=${tintOf(owner)}>${parts}</g>`;
}
