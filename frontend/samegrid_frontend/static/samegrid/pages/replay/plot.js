/** Progress over time. Places are percentages, so the plot stretches and its text does not. */
import { formatClock } from "../../shell/net/clock.js";
import { say } from "../../shell/say.js";
import { find } from "../../shell/ui/dom.js";
import { html, render, svg } from "../../shell/ui/view.js";
import { stepAt } from "./run.js";

/**
 * @import {Moment} from "./moments.js"
 * @import {Run} from "./run.js"
 * @import {Transport} from "./transport.js"
 */

/** Shapes about the origin, with their names for the key. */
const MARKS = {
  stall: { name: say("Long think"), shape: "M-7 0h14" },
  mistake: { name: say("First wrong entry"), shape: "m-4-4 8 8m0-8-8 8" },
  lead: { name: say("Ahead for good"), shape: "m0-6 5.5 10h-11z" },
  finish: { name: say("noun::Finish"), shape: "M-4 0a4 4 0 1 0 8 0 4 4 0 1 0-8 0" },
};
/** A press this near to a mark, in pixels, is a press on it. */
const REACH = 22;
const LABEL = say("How much of each board was filled, over time. A table and key moments follow.");

/** @param {unknown} drawing */
const inText = (drawing) =>
  html`<svg class="swatch" viewBox="-12 -8 24 16" aria-hidden="true">${drawing}</svg>`;

/** @param {Moment["kind"]} kind */
const markShape = (kind) => svg`<path class="mark ${kind}" d=${MARKS[kind].shape} />`;

/** @param {Moment["kind"]} kind */
export const markIcon = (kind) => inText(markShape(kind));

/** @type {(run: Run, line: number, d: string) => unknown} */
const trace = ({ player }, line, d) =>
  svg`<path class="trace" data-line=${line} data-colour=${player.emblem.colour} d=${d} />`;

/**
 * A piece of a player's line, which tells it from the others.
 * @param {Run} run
 * @param {number} line
 */
const swatch = (run, line) => inText(trace(run, line, "M-11 0h22"));

/**
 * @param {Run[]} runs
 * @param {Moment[]} moments
 * @param {Transport} transport
 * @param {AbortSignal} signal
 */
export function showPlot(runs, moments, transport, signal) {
  const { duration } = transport;
  const [{ total }] = runs;
  const x = (/** @type {number} */ ms) => (100 * ms) / duration;
  const y = (/** @type {number} */ filled) => 100 - (100 * filled) / (total || 1);

  const ticks = [...new Set([0, Math.round(total / 2), total])].map(
    (filled) => svg`<line class="rule" x2="100%" y1="${y(filled)}%" y2="${y(filled)}%" />
      <text class="scale" x="-10" y="${y(filled)}%">${filled}</text>`,
  );
  const traces = runs.map((run, line) => {
    const { positions } = run;
    const steps = positions.map(({ at_ms, filled }) => `H${x(at_ms)}V${y(filled)}`);
    const d = `M0 ${y(positions[0].filled)}${steps.join("")}`;
    return trace(run, line, d);
  });
  const marks = moments.map(({ kind, run, at_ms, until_ms }) => {
    const [left, top] = [`${x(at_ms)}%`, `${y(stepAt(run.positions, at_ms).filled)}%`];
    if (until_ms === undefined) return svg`<svg x=${left} y=${top}>${markShape(kind)}</svg>`;
    return svg`<line class="mark ${kind}" x1=${left} x2="${x(until_ms)}%" y1=${top} y2=${top} />`;
  });
  const times = [0, duration / 2, duration].map((ms) => html`<span>${formatClock(ms)}</span>`);

  /** @param {MouseEvent & {currentTarget: SVGElement}} event */
  function jump(event) {
    const plot = event.currentTarget;
    const gaps = [...plot.querySelectorAll(".mark")].map((mark) => distanceTo(mark, event));
    const least = Math.min(...gaps);
    const { left, width } = plot.getBoundingClientRect();
    const pressed = (duration * (event.clientX - left)) / width;
    transport.jumpTo(least <= REACH ? moments[gaps.lastIndexOf(least)].at_ms : pressed);
  }

  function draw() {
    const now = `${x(transport.now)}%`;
    const view = html`<svg role="img" aria-label=${LABEL} @click=${jump}>
        ${ticks}
        <line class="cursor" x1=${now} x2=${now} y2="100%" />
        <svg viewBox="0 0 100 100" preserveAspectRatio="none">${[...traces].reverse()}</svg>
        ${marks}
      </svg>
      <p class="span">${times}</p>`;
    render(view, find("#plot"));
  }
  draw();
  transport.on("time", draw, signal);

  const kinds = [...new Set(moments.map(({ kind }) => kind))];
  const key = [
    ...runs.map((run, line) => html`<span class="who">${swatch(run, line)}${run.name()}</span>`),
    ...kinds.map((kind) => html`<span class="who">${markIcon(kind)}${MARKS[kind].name}</span>`),
  ];
  render(key, find(".plot-key"));
}

/**
 * @param {Element} element
 * @param {MouseEvent} event
 */
function distanceTo(element, { clientX: x, clientY: y }) {
  const { left, right, top, bottom } = element.getBoundingClientRect();
  return Math.hypot(Math.max(left - x, 0, x - right), Math.max(top - y, 0, y - bottom));
}
