/** A rival in small: a ring that fills with the count, then the chain itself once it may be seen. */
import { UNLIT } from "../../shell/hints/light.js";
import { setAttributes, svg } from "../../shell/ui/dom.js";
import { drawChain, drawGround, viewBoxOf } from "./drawing.js";
import { drawLight } from "./light.js";
import { cellsOf, coveredBy, rules } from "./rules.js";

/**
 * @import {Cell, Mini} from "../../shell/game.js"
 * @import {Progress} from "../../shell/net/types.js"
 * @import {ChainPuzzle} from "./rules.js"
 */

/**
 * A list of stops does not say whether it is closed, but the count or the score can.
 * @param {Cell[]} stops
 * @param {Progress | null} progress
 */
function boardFrom(stops, progress) {
  const loop = { stops, closed: true };
  if (!progress || stops.length < 4) return { stops, closed: false };
  const coversMore = progress.filled > coveredBy({ stops, closed: false }).length;
  const fits = progress.filled === coveredBy(loop).length;
  return { stops, closed: fits && (coversMore || progress.score === rules.score?.(loop, 0)) };
}

/**
 * @param {number} size
 * @param {ChainPuzzle | null} puzzle
 * @returns {Mini}
 */
export function chainMini(size, puzzle) {
  const beads = Array.from({ length: size }, (_, at) => {
    const angle = (2 * Math.PI * at) / size;
    const r = Math.min(7, 115 / size);
    return svg("circle", { cx: 50 + 42 * Math.sin(angle), cy: 50 - 42 * Math.cos(angle), r });
  });
  const count = svg("text", { x: 50, y: 50 });
  const ring = svg("g", { class: "ring" }, ...beads, count);
  const [marks, pieces] = [svg("g"), svg("g")];
  const art = svg("svg", { class: "chain-art" }, ...(puzzle ? drawGround(puzzle) : []));
  art.append(marks, pieces);
  const element = svg(
    "svg",
    { class: "chain-mini", viewBox: "0 0 100 100", "aria-hidden": "true", "data-display": "plain" },
    ring,
    art,
  );
  return {
    element,
    draw({ progress, board, light = UNLIT }) {
      const cells = puzzle ? cellsOf(puzzle) : (board ?? []);
      const open = board !== null && cells.length > 0;
      const filled = progress ? Math.round((progress.filled * size) / (progress.total || 1)) : 0;
      element.toggleAttribute("data-open", open);
      count.textContent = String(progress?.filled ?? 0);
      for (const [at, bead] of beads.entries()) bead.toggleAttribute("data-filled", at < filled);
      if (!open) return;
      setAttributes(art, { viewBox: viewBoxOf(cells) });
      const chain = boardFrom(board, progress);
      pieces.replaceChildren(...drawChain(chain, false));
      marks.replaceChildren(drawLight(light, chain, pieces));
    },
  };
}
