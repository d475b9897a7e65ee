/** The score that an attempt set out to beat, and how it did. */
import { api, ApiError } from "../../shell/net/api.js";
import { formatTime } from "../../shell/net/clock.js";
import { el, fill, find } from "../../shell/ui/dom.js";
import { announce } from "../../shell/ui/messages.js";
import { capitalised } from "../../shell/ui/words.js";
import { gapInWords } from "./gap.js";

/**
 * @import {Attempt, Comparison, Result, Target} from "../../shell/net/types.js"
 * @import {Table} from "../../shell/play/table.js"
 */

/**
 * Play goes on without it if the server cannot be reached.
 * @param {Attempt} attempt
 * @returns {Promise<{target?: Target | null, comparison?: Comparison | null}>}
 */
export const compared = ({ id }) =>
  api("GET", `attempts/${id}/comparison`).catch((error) => {
    if (!(error instanceof ApiError)) throw error;
    return {};
  });

/** @param {Target} target */
const rivalName = ({ player }) => el("bdi", {}, player?.name ?? "The link");

/** @param {Target} target */
function targetInWords(target) {
  const score = el("strong", {}, target.score);
  if (target.time_ms === null) return [score, ", claimed"];
  return [score, ` in ${formatTime(target.time_ms)}, by `, rivalName(target)];
}

/** @param {Table} table */
export async function showTarget({ root, play, signal }) {
  const line = fill(find(".to-beat", root));
  if (!play.attempt || play.over) return;
  const { target } = await compared(play.attempt);
  if (target && !signal.aborted) fill(line, "To beat: ", ...targetInWords(target));
}

/**
 * @param {Result} result
 * @param {Target} target
 * @param {number | null} gap Below zero if the player was quicker.
 */
function quicker({ time_ms }, target, gap) {
  if (gap === null) return ["The link's score is only claimed, and has no time."];
  if (gap === 0) return ["Your times are exactly the same."];
  const by = ` quicker by ${gapInWords(time_ms, time_ms - gap)}.`;
  return gap < 0 ? [`You were${by}`] : [rivalName(target), ` was${by}`];
}

/**
 * @param {Result} result
 * @param {Target} target
 * @param {Comparison} comparison
 */
function sideBySide(result, target, { difference, outcome, time_difference_ms }) {
  const sign = { better: "+", tied: "±", lower: "−" }[outcome];
  const verdict = `${capitalised(outcome)}: ${sign}${Math.abs(difference)}`;
  /**
   * @param {Node | string} name
   * @param {Result | Target} side
   */
  const column = (name, { score, time_ms }) =>
    el(
      "div",
      {},
      el("dt", {}, name),
      el("dd", {}, score, target.verified && el("small", {}, ` in ${formatTime(time_ms ?? 0)}`)),
    );
  announce(`${verdict} against a score of ${target.score}.`);
  return [
    el("h3", { "data-outcome": outcome }, verdict),
    el("dl", {}, column("You", result), column(rivalName(target), target)),
    el("p", { class: "muted" }, ...quicker(result, target, time_difference_ms)),
  ];
}

/**
 * Stays empty unless the attempt answered a challenge.
 * @param {Attempt} attempt
 * @param {Result} result
 */
export function comparisonPanel(attempt, result) {
  const panel = el("div", { class: "versus" });
  compared(attempt).then(({ target, comparison }) => {
    if (!target) return;
    if (comparison) return void fill(panel, ...sideBySide(result, target, comparison));
    const words = ["Practice is not compared. The score to beat was ", ...targetInWords(target)];
    fill(panel, el("p", { class: "muted" }, ...words, "."));
  });
  return panel;
}
