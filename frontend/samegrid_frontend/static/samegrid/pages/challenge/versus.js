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
 * @typedef {object} Compared
 * @property {Target | null} [target]
 * @property {{attempt: string, result: Result} | null} [finish] The player's first finish.
 * @property {Comparison | null} [comparison]
 *
 * @typedef {(ms: number) => string} TimeWriter
 */

/**
 * Play goes on without it if the server cannot be reached.
 * @param {Attempt} attempt
 * @returns {Promise<Compared>}
 */
export const compared = ({ id }) =>
  api("GET", `attempts/${id}/comparison`).catch((error) => {
    if (!(error instanceof ApiError)) throw error;
    return {};
  });

/** @param {Target} target */
const rivalName = ({ player }) => el("bdi", {}, player?.name ?? "The link");

/**
 * @param {Target} target
 * @param {TimeWriter} write
 */
function targetInWords(target, write = formatTime) {
  const score = el("strong", {}, target.score);
  if (target.time_ms === null) return [score, ", claimed"];
  return [score, ` in ${write(target.time_ms)}, by `, rivalName(target)];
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
 * @param {TimeWriter} write
 */
function quicker({ time_ms }, target, write) {
  if (target.time_ms === null) return ["The link's score is only claimed, and has no time."];
  if (time_ms === target.time_ms) return ["Your times are exactly the same."];
  const by = ` quicker by ${gapInWords(time_ms, target.time_ms, write)}.`;
  return time_ms < target.time_ms ? [`You were${by}`] : [rivalName(target), ` was${by}`];
}

/**
 * What the result says of the challenge that the attempt answered, if any.
 * @param {Attempt} attempt
 * @param {Compared} compared
 * @param {TimeWriter} write
 */
export function comparisonOf(attempt, { target, finish, comparison }, write) {
  if (!target) return [];
  if (!finish || !comparison) {
    const words = "Practice is not compared. The score to beat was ";
    return [el("p", { class: "muted" }, words, ...targetInWords(target, write), ".")];
  }
  const { difference, outcome } = comparison;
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
      el("dd", {}, score, target.verified && el("small", {}, ` in ${write(time_ms ?? 0)}`)),
    );
  const own = finish.attempt === attempt.id ? "You" : "Your first finish";
  announce(`${verdict} against a score of ${target.score}.`);
  return [
    el("h3", { "data-outcome": outcome }, verdict),
    el("dl", {}, column(own, finish.result), column(rivalName(target), target)),
    el("p", { class: "muted" }, ...quicker(finish.result, target, write)),
  ];
}
