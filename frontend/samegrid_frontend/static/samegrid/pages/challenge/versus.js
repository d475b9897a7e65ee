/** The result that an attempt set out to beat, and how it did. */
import { api, unlessRefused } from "../../shell/net/api.js";
import { formatTime } from "../../shell/net/clock.js";
import { find } from "../../shell/ui/dom.js";
import { emblem } from "../../shell/ui/emblem.js";
import { html, nothing, render } from "../../shell/ui/view.js";
import { capitalised } from "../../shell/ui/words.js";

/**
 * @import {Schemas} from "../../shell/net/types.js"
 * @import {Table} from "../../shell/play/table.js"
 * @typedef {Schemas["SideJson"]} Side
 * @typedef {Schemas["ContestJson"]} Contest
 */

const NAME = "{name}";

/** @param {Schemas["NamedWordsJson"]} words */
export const namedText = ({ text, name }) => text.split(NAME).join(name ?? "");

/** @param {Schemas["NamedWordsJson"]} words */
export function namedView({ text, name }) {
  const [before, after] = text.split(NAME);
  return after === undefined ? text : html`${before}<bdi>${name}</bdi>${after}`;
}

/** @param {number} difference */
export const signed = (difference) =>
  `${difference > 0 ? "+" : difference < 0 ? "−" : "±"}${Math.abs(difference)}`;

/** @param {Contest} own */
export const verdictInWords = ({ outcome, difference }) =>
  `${capitalised(outcome)}: ${signed(difference)}`;

/** @param {Side} target */
export const rivalName = ({ name, emblem: own }) =>
  html`${own && emblem({ emblem: own })}<bdi>${name ?? "The link"}</bdi>`;

/** @param {Side} target */
export function targetView(target) {
  const how =
    target.time === null ? ", claimed" : html` in ${target.time}, by ${rivalName(target)}`;
  return html`<strong>${target.score}</strong>${how}`;
}

/**
 * Both scores, with both times if the target has one.
 * @param {Contest} own
 * @param {Side} target
 * @param {[unknown, unknown]} labels
 */
export function sidesView(own, target, [ownLabel, targetLabel]) {
  /** @type {(label: unknown, side: Contest | Side) => unknown} */
  const column = (label, { score, time }) =>
    html`<div>
      <dt>${label}</dt>
      <dd>${score}${target.time ? html`<small> in ${time}</small>` : nothing}</dd>
    </div>`;
  return html`<dl>${column(ownLabel, own)}${column(targetLabel, target)}</dl>`;
}

/**
 * @param {Contest} own
 * @param {Side} target
 */
export function paceView({ time_difference_ms: difference, gap }, target) {
  if (difference === null) return "The link's score is only claimed, and has no time.";
  if (difference === 0) return "Your times are exactly the same.";
  if (difference < 0) return `You were quicker by ${gap}.`;
  return html`${rivalName(target)} was quicker by ${gap}.`;
}

/**
 * Play goes on without it if the server cannot be reached.
 * @param {Table} table
 */
export async function showTarget({ root, play, signal }) {
  const line = find(".to-beat", root);
  render(nothing, line);
  if (!play.attempt || play.over) return;
  const compared = await unlessRefused(api("GET", `attempts/${play.attempt.id}/comparison`));
  if (compared && !signal.aborted) render(aimView(compared), line);
}

/** @param {Schemas["ComparedJson"]} compared */
function aimView({ target, back_to }) {
  if (!target) {
    return back_to ? html`Set a time for <bdi>${back_to.name}</bdi> to beat.` : nothing;
  }
  const { player, score, time_ms, by } = target;
  const side = {
    name: player?.name ?? null,
    emblem: player?.emblem ?? null,
    score,
    time: time_ms === null ? null : formatTime(time_ms),
  };
  if (by !== "time") return html`To beat: ${targetView(side)}`;
  return html`Time to beat: <strong>${side.time}</strong>, by ${rivalName(side)}`;
}
