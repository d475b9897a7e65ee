/** How a finished race went: a line for each of the leaders and the viewer, ending in their emblem. */
import { api, unlessRefused } from "../../shell/net/api.js";
import { formatClock } from "../../shell/net/clock.js";
import { say } from "../../shell/say.js";
import { emblem } from "../../shell/ui/emblem.js";
import { html, nothing, svg } from "../../shell/ui/view.js";

/**
 * @import {Schemas} from "../../shell/net/types.js"
 * @import {Room} from "./room.js"
 * @typedef {Schemas["RacerLineJson"]} Line
 */

const LABEL = say("How much of each board was filled, over time. The standings give the times.");
/** Ends that are nearer than this, in hundredths of the plot, would cover each other. */
const APART = { x: 12, y: 19 };

/**
 * @param {Room} room
 * @param {Line[]} lines
 */
function drawing(room, lines) {
  const runs = lines.flatMap(({ player, steps }) => {
    const racer = room.contenders.find(({ id }) => id === player);
    const { at_ms: lastMs, share } = steps[steps.length - 1];
    return racer ? { racer, steps, share, endMs: racer.result?.time_ms ?? lastMs } : [];
  });
  const spanMs = Math.max(1, ...runs.map(({ endMs }) => endMs));
  const x = (/** @type {number} */ ms) => Math.min(100, (100 * ms) / spanMs);
  const y = (/** @type {number} */ share) => 100 * (1 - share);

  const traces = runs.map(({ racer, steps, endMs }) => {
    const d = `M0 100${steps.map(({ at_ms, share }) => `H${x(at_ms)}V${y(share)}`).join("")}H${x(endMs)}`;
    const { colour } = racer.emblem;
    return svg`<path d=${d} data-colour=${colour} ?data-own=${racer === room.me} />`;
  });
  /** @type {{left: number, top: number}[]} */
  const taken = [];
  const ends = runs.map(({ racer, share, endMs }) => {
    const left = x(endMs);
    const near = taken.filter((end) => Math.abs(end.left - left) < APART.x);
    const spots = runs.map((_, at) => y(share) + (share > 0.5 ? at : -at) * APART.y);
    const isFree = (/** @type {number} */ spot) =>
      near.every((end) => Math.round(Math.abs(end.top - spot)) >= APART.y);
    const top = spots.find(isFree) ?? spots[0];
    taken.push({ left, top });
    const place = racer.result ? racer.rank : nothing;
    return html`<span class="end" .style=${`left: ${left}%; top: ${top}%`}
      >${emblem(racer)}${place}</span
    >`;
  });
  return html`<div class="lines">
      <svg viewBox="0 0 100 100" preserveAspectRatio="none">${traces.reverse()}</svg>${ends}
    </div>
    <p><span>0:00</span><span>${say("Board filled")}</span><span>${formatClock(spanMs)}</span></p>`;
}

/**
 * Makes the view. Its room is kept while the lines are on their way, so that no button moves.
 * @param {Room} room
 */
export function racePlot(room) {
  /** @type {Line[]} */
  let lines = [];
  let askedFor = "";

  /** @param {string} racers Those in the standings, whom a host can still change. */
  async function fetchLines(racers) {
    askedFor = racers;
    const plot = await unlessRefused(api("GET", `races/${room.race.code}/plot`));
    if (askedFor !== racers || !plot) return;
    ({ lines } = plot);
    room.emit("progress");
  }

  return () => {
    if (!room.finishers.length) return nothing;
    const racers = room.contenders.map(({ id }) => id).join();
    if (racers !== askedFor) fetchLines(racers);
    return html`<div class="race-plot" role="img" aria-label=${LABEL}>
      ${lines.length ? drawing(room, lines) : nothing}
    </div>`;
  };
}
