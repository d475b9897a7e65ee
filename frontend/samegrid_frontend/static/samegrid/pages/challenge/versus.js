/** The result that an attempt set out to beat, and how it did. */
import { api, unlessRefused } from "../../shell/net/api.js";
import { formatTime } from "../../shell/net/clock.js";
import { say } from "../../shell/say.js";
import { find } from "../../shell/ui/dom.js";
import { nameWithEmblem } from "../../shell/ui/emblem.js";
import { sayView } from "../../shell/ui/say-view.js";
import { html, nothing, render } from "../../shell/ui/view.js";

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
export function verdictInWords({ outcome, difference }) {
  const points = signed(difference);
  if (outcome === "better") return say("Better: {points}", { points });
  return outcome === "lower"
    ? say("Lower: {points}", { points })
    : say("Tied: {points}", { points });
}

/** @param {Side} target */
export const rivalName = ({ name, emblem: own }) =>
  name && own ? nameWithEmblem({ name, emblem: own }) : html`<bdi>${name ?? say("The link")}</bdi>`;

/** @param {Side} target */
export function targetView(target) {
  const values = { score: String(target.score), time: target.time, name: rivalName(target) };
  return target.time === null
    ? sayView("<strong>{score}</strong>, not checked", values)
    : sayView("<strong>{score}</strong> in {time}, by {name}", values);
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
      <dd>
        ${score}${target.time ? html`<small> ${sayView("in {time}", { time })}</small>` : nothing}
      </dd>
    </div>`;
  return html`<dl>${column(ownLabel, own)}${column(targetLabel, target)}</dl>`;
}

/**
 * @param {Contest} own
 * @param {Side} target
 */
export function paceView({ time_difference_ms: difference, gap }, target) {
  if (difference === null) return say("The link's score is not checked, and has no time.");
  if (difference === 0) return say("Your times are exactly the same.");
  if (difference < 0) return sayView("You were quicker by {gap}.", { gap });
  return sayView("{name} was quicker by {gap}.", { name: rivalName(target), gap });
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
    if (!back_to) return nothing;
    return sayView("Set a time for {name} to beat.", { name: html`<bdi>${back_to.name}</bdi>` });
  }
  const { player, score, time_ms, by } = target;
  const side = {
    name: player?.name ?? null,
    emblem: player?.emblem ?? null,
    score,
    time: time_ms === null ? null : formatTime(time_ms),
  };
  if (by !== "time") return sayView("To beat: {result}", { result: targetView(side) });
  return sayView("Time to beat: <strong>{time}</strong>, by {name}", {
    time: side.time,
    name: rivalName(side),
  });
}
