/** A race and its racers, in words. */
import { counted, locale, say } from "../../shell/say.js";
import { gradeInWords, ordinal } from "../../shell/ui/words.js";
import { shareDone } from "./order.js";

/**
 * @import {Race, Racer} from "../../shell/net/types.js"
 * @import {Room} from "./room.js"
 */

/** @type {Intl.NumberFormat | undefined} */
let percents;
/** @param {number} share */
const percent = (share) =>
  (percents ??= new Intl.NumberFormat(locale, { style: "percent" })).format(share);

/** @type {Record<string, string>} */
const UNRATED_REASONS = {
  boards_shown: say("This race changes no rating: people watching may see the boards."),
  supplied_puzzle: say("This race changes no rating: the host brought the puzzle."),
  chosen_seed: say("This race changes no rating: the host chose the puzzle number."),
  seen: say("This race changes no rating: a racer had met this puzzle before."),
  racer_removed: say("This race changes no rating: the host removed a racer."),
  called_off: say("This race changes no rating: it never started."),
};

/** @param {number} count */
export const racersInWords = (count) => counted("{count} racer", "{count} racers", count);

/**
 * A race ends with its last person, and does not wait for a computer.
 * @param {Racer[]} racers
 */
function wereComputersCutShort(racers) {
  const times = racers.map(({ pacer, result }) => (!pacer && result?.time_ms) || 0);
  const lastMs = Math.max(...times);
  return racers.some(({ pacer, result }) => pacer && (result?.time_ms ?? Infinity) > lastMs);
}

/**
 * Empty until the end, and for a race whose reason was not recorded.
 * @param {Room} room
 */
export function endInWords({ race, contenders }) {
  const finishers = contenders.filter(({ result }) => result).length;
  switch (race.end_reason) {
    case "time_limit":
      return say("Time ran out.");
    case "absent":
      return say("The race ended without those who were away.");
    case "called_off":
      return say("A racer cancelled before the start.");
    case "all_done":
      if (contenders.length < race.players.length) return say("Nobody was left solving.");
      if (wereComputersCutShort(contenders))
        return say("Computers get the time they would have taken.");
      if (finishers === contenders.length) return say("Everyone finished.");
      return finishers ? say("Everyone finished or gave up.") : say("Everyone gave up.");
    default:
      return "";
  }
}

/** @param {Race} race */
export const rematchTitle = ({ series }) =>
  series.winners.length ? say("New series") : say("Rematch");

/** @param {Race} race */
export const modeInWords = ({ mode }) =>
  mode === "score" ? say("Best score wins") : say("Fastest wins");

/** @param {Race} race */
export function termsInWords(race) {
  const grade = gradeInWords(race.difficulty ?? race.my_attempt?.chart.difficulty);
  return grade ? `${grade} · ${modeInWords(race)}` : modeInWords(race);
}

/** @param {Race} race */
export function ratedInWords(race) {
  if (race.kind === "computer") return say("A race against the computer changes no rating.");
  if (!race.rated)
    return UNRATED_REASONS[race.unrated_reason ?? ""] ?? say("This race changes no rating.");
  if (race.state !== "finished" || race.players.some(({ rating }) => rating)) {
    return say("This race changes the ratings of racers who have accounts.");
  }
  return say("No rating changed: that takes two accounts whose finishes count.");
}

/**
 * Why a racer is out of the race with no time to show, if that is so.
 * @param {Race} race
 * @param {Racer} racer
 */
export function whyOut({ state, end_reason }, { pacer, removed, result, status }) {
  if (removed) return say("racer::Removed");
  if (result) return null;
  if (end_reason === "called_off") return say("Did not start");
  if (status === "resigned") return say("Gave up");
  if (state !== "finished") return null;
  return end_reason === "time_limit" || pacer ? say("Out of time") : say("Did not finish");
}

/** Keeps a line's height. */
const NOT_KNOWN_YET = "\u00a0";

/** @type {(room: Room, racer: Racer) => string} */
export function stateInWords(room, racer) {
  const { result, rank, status } = racer;
  const progress = room.progress.get(racer.id);
  const out = whyOut(room.race, racer);
  if (out) return out;
  if (!result && !progress) {
    if (status === "away") return say("racer::Away");
    return room.caughtUp ? say("No moves yet") : NOT_KNOWN_YET;
  }
  const score = room.race.mode === "score" ? (result ?? progress)?.score : null;
  const done =
    progress && say("{done} of {total}", { done: progress.filled, total: progress.total });
  const parts = result
    ? [rank ? ordinal(rank) : say("racer::Done"), score, room.writeTime(result.time_ms)]
    : [status === "away" ? say("racer::Away") : null, done, score];
  return parts.filter((part) => part || part === 0).join(" · ");
}

/** @type {(room: Room, racer: Racer) => string} */
export function stateInBrief(room, racer) {
  const { result, status } = racer;
  const progress = room.progress.get(racer.id);
  const out = whyOut(room.race, racer);
  if (out) return out;
  if (result)
    return room.race.mode === "score" ? `✓ ${result.score}` : room.writeTime(result.time_ms);
  if (status === "away") return say("racer::Away");
  if (!progress && !room.caughtUp) return NOT_KNOWN_YET;
  return `${progress?.score ?? percent(Math.floor(100 * shareDone(progress)) / 100)}`;
}
