/** A race and its racers, in words. */
import { gradeInWords, ordinal } from "../../shell/ui/words.js";
import { marginBetween } from "./margins.js";
import { shareDone } from "./order.js";

/**
 * @import {Player, Race, Racer} from "../../shell/net/types.js"
 * @import {Room} from "./room.js"
 */

/** @typedef {(string | Player)[]} Phrase Its names are kept apart, as each has its own direction. */

/** @type {Record<string, string>} */
const UNRATED_REASONS = {
  boards_shown: "spectators may see the boards",
  supplied_puzzle: "the host supplied the puzzle",
  chosen_seed: "the host chose the seed",
  seen: "a racer had met this puzzle before",
  racer_removed: "the host removed a racer",
  called_off: "it never started",
};

/** @type {(room: Room) => Phrase} */
export function headline(room) {
  const { state, players, series, end_reason } = room.race;
  if (state !== "finished") return ["The race is on"];
  if (end_reason === "called_off") return ["The race was called off"];
  const champions = room.contenders.filter(({ id }) => series.winners.includes(id));
  const firsts = room.contenders.filter(({ rank, result }) => rank === 1 && result);
  const isSeriesOver = champions.length > 0;
  const winners = isSeriesOver ? champions : firsts;
  if (winners.length === 0) {
    return [players.some(({ result }) => result) ? "Nobody wins" : "Nobody finished"];
  }
  if (winners.length > 1) return [isSeriesOver ? "The series is shared" : "A dead heat"];
  const isOwn = winners[0] === room.me;
  if (isSeriesOver) return isOwn ? ["You win the series"] : [winners[0], " wins the series"];
  const [first, second] = room.finishers;
  const margin = second && marginBetween(room.race.mode, first.result, second.result)?.plain;
  if (margin) return isOwn ? [`You win by ${margin}`] : [winners[0], ` wins by ${margin}`];
  return isOwn ? ["You win"] : [winners[0], " wins"];
}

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
      return "Time ran out.";
    case "absent":
      return "The race ended without those who were away.";
    case "called_off":
      return "A racer cancelled before the start.";
    case "all_done":
      if (contenders.length < race.players.length) return "Nobody was left solving.";
      if (wereComputersCutShort(contenders)) return "Computers get the time they would have taken.";
      if (finishers === contenders.length) return "Everyone finished.";
      return finishers ? "Everyone finished or gave up." : "Everyone gave up.";
    default:
      return "";
  }
}

/** @param {Race} race */
export const rematchTitle = ({ series }) => (series.winners.length ? "New series" : "Rematch");

/**
 * Who else has taken the offer of a rematch.
 * @param {Room} room
 * @returns {Phrase}
 */
export function offerInWords(room) {
  const { rematch } = room.race;
  if (!rematch) return [];
  if (!rematch.open) return ["The rematch has started."];
  const others = rematch.players.filter(({ id }) => !room.isViewer(id));
  const [first, second] = others;
  if (!first) return rematch.host_came && !room.hosting ? ["The host offers a rematch."] : [];
  if (!second) return [first, " wants a rematch."];
  return [
    first,
    " and ",
    others.length > 2 ? `${others.length - 1} others` : second,
    " want a rematch.",
  ];
}

/** @type {(room: Room, phrase: Phrase) => string} */
export const spoken = (room, phrase) =>
  phrase.map((part) => (typeof part === "string" ? part : room.nameOf(part))).join("");

/** @param {Race} race */
export const modeInWords = ({ mode }) => (mode === "score" ? "Best score wins" : "Fastest wins");

/** @param {Race} race */
export function termsInWords(race) {
  const grade = gradeInWords(race.difficulty ?? race.my_attempt?.chart.difficulty);
  return grade ? `${grade} · ${modeInWords(race)}` : modeInWords(race);
}

/** @param {Race} race */
export function ratedInWords(race) {
  if (race.kind === "computer") return "A race against the computer changes no rating.";
  const reason = UNRATED_REASONS[race.unrated_reason ?? ""];
  if (!race.rated) return reason ? `Unrated: ${reason}.` : "Unrated.";
  if (race.state !== "finished" || race.players.some(({ rating }) => rating)) {
    return "Rated, between racers who have accounts.";
  }
  return "No rating changed: that takes two accounts whose finishes count.";
}

/**
 * Why a racer is out of the race with no time to show, if that is so.
 * @param {Race} race
 * @param {Racer} racer
 */
export function whyOut({ state, end_reason }, { pacer, removed, result, status }) {
  if (removed) return "Removed";
  if (result) return null;
  if (end_reason === "called_off") return "Did not start";
  if (status === "resigned") return "Gave up";
  if (state !== "finished") return null;
  return end_reason === "time_limit" || pacer ? "Out of time" : "Did not finish";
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
    if (status === "away") return "Away";
    return room.caughtUp ? "No moves yet" : NOT_KNOWN_YET;
  }
  const score = room.race.mode === "score" ? (result ?? progress)?.score : null;
  const parts = result
    ? [rank ? ordinal(rank) : "Done", score, room.writeTime(result.time_ms)]
    : [status === "away" ? "Away" : null, `${progress?.filled} of ${progress?.total}`, score];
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
  if (status === "away") return "Away";
  if (!progress && !room.caughtUp) return NOT_KNOWN_YET;
  return `${progress?.score ?? `${Math.floor(100 * shareDone(progress))}%`}`;
}
