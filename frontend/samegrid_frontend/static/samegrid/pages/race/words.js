/** A race and its racers, in words. */
import { formatTime } from "../../shell/net/clock.js";
import { el } from "../../shell/ui/dom.js";
import { gradeInWords, ordinal } from "../../shell/ui/words.js";
import { shareDone } from "./order.js";

/**
 * @import {Progress, Race, Racer} from "../../shell/net/types.js"
 * @import {Room} from "./room.js"
 */

/** @param {Room} room */
export function headline(room) {
  const { state, players, series } = room.race;
  if (state !== "finished") return ["The race is on"];
  const champions = players.filter(({ id }) => series.winners.includes(id));
  const firsts = players.filter(({ rank, result }) => rank === 1 && result);
  const [winners, prize] = champions.length ? [champions, " the series"] : [firsts, ""];
  if (winners.length === 0) return ["Nobody finished"];
  if (winners.length > 1) return [prize ? "The series is shared" : "A dead heat"];
  if (winners[0] === room.me) return [`You win${prize}`];
  return [el("bdi", {}, room.nameOf(winners[0])), ` wins${prize}`];
}

/** @param {Race} race */
export const modeInWords = ({ mode }) => (mode === "score" ? "Best score wins" : "Fastest wins");

/** @param {Race} race */
export function termsInWords(race) {
  const grade = gradeInWords(race.difficulty ?? race.my_attempt?.chart.difficulty);
  return grade ? `${grade} · ${modeInWords(race)}` : modeInWords(race);
}

/** @param {Race} race */
function whyUnrated({ show_boards, custom, seed, state, players }) {
  if (show_boards) return "spectators may see the boards";
  if (custom) return "the host supplied the puzzle";
  // At the finish a secret seed is shown too.
  if (seed !== null && state !== "finished") return "the host chose the seed";
  if (players.some(({ removed }) => removed)) return "the host removed a racer";
  if (players.some(({ practice_reason }) => practice_reason === "seen")) {
    return "a racer had met this puzzle before";
  }
  return "the host chose the seed";
}

/** @param {Race} race */
export function ratedInWords(race) {
  if (!race.rated) return `Unrated: ${whyUnrated(race)}.`;
  if (race.state !== "finished" || race.players.some(({ rating }) => rating)) {
    return "Rated, between racers who have accounts.";
  }
  return "No rating changed: that takes two accounts whose finishes count.";
}

/**
 * Why a racer with no result is no longer solving, if that is so.
 * @param {Race} race
 * @param {Racer} racer
 */
export function whyOut({ state }, { removed, status }) {
  if (status === "resigned") return removed ? "Removed" : "Gave up";
  return state === "finished" ? "Did not finish" : null;
}

/** @type {(race: Race, racer: Racer, progress: Progress | null) => string} */
export function stateInWords(race, racer, progress) {
  const { result, rank, status } = racer;
  const count = progress ? `${progress.filled} of ${progress.total}` : "Starting";
  const score = race.mode === "score" ? (result ?? progress)?.score : null;
  const parts = result
    ? [rank ? ordinal(rank) : "Done", score, formatTime(result.time_ms)]
    : [status === "away" ? "Away" : null, count, score];
  const out = !result && whyOut(race, racer);
  return out || parts.filter((part) => part || part === 0).join(" · ");
}

/** @type {(race: Race, racer: Racer, progress: Progress | null) => string} */
export function stateInBrief(race, racer, progress) {
  const { result, status } = racer;
  if (result) return race.mode === "score" ? `✓ ${result.score}` : formatTime(result.time_ms);
  if (status === "away") return "Away";
  return whyOut(race, racer) ?? `${progress?.score ?? `${Math.floor(100 * shareDone(progress))}%`}`;
}
