/** A tournament in words. */
import { formatClock } from "../../shell/net/clock.js";
import { counted, ordinal } from "../../shell/ui/words.js";
import { page } from "./data.js";

/**
 * @import {Tournament} from "../../shell/net/types.js"
 * @import {LiveTournament} from "./live.js"
 */

const lists = new Intl.ListFormat("en-GB");

/** @param {number} seconds */
export const lengthInWords = (seconds) =>
  seconds % 60 ? counted(seconds, "second") : counted(seconds / 60, "minute");

/** @param {Tournament} tournament */
export function formatInWords({ format, rounds, games, duration_s }) {
  const titles = lists.format(games.map((game) => page.titles[game]));
  return format === "rush"
    ? `A Rush of ${lengthInWords(duration_s ?? 0)}: ${titles}`
    : `${counted(rounds.length, "round")}: ${titles}`;
}

/** @param {Tournament} tournament */
export const scoringInWords = ({ format }) =>
  format === "rush"
    ? "Solve as many puzzles as you can. They start tiny and grow. You can skip one."
    : "The fastest in each round gets 100 points. The closer you are to their time, the more you get.";

/** @param {Tournament} tournament */
export const roundInWords = ({ format, round, rounds }) =>
  format === "rush" ? "Rush" : `Round ${round} of ${rounds.length}`;

/**
 * What a countdown or a break leads to.
 * @param {Tournament} tournament
 */
export function comingInWords(tournament) {
  if (tournament.format === "rush") return formatInWords(tournament);
  const number = tournament.phase === "break" ? tournament.round + 1 : 1;
  return `Round ${number}: ${page.puzzles[number - 1]}`;
}

/** @param {LiveTournament} live */
export function breakInWords({ tournament, secondsLeft }) {
  if (secondsLeft !== null) return `Starts in ${formatClock(secondsLeft * 1000)}`;
  if (tournament.paused) return "Paused by the organiser";
  return tournament.may.includes("start")
    ? "Starts when you say"
    : "Starts when the organiser says";
}

/** @param {LiveTournament} live */
export const timeLeft = ({ secondsLeft }) =>
  secondsLeft === null ? "" : `${formatClock(secondsLeft * 1000)} left`;

/**
 * @param {Tournament} tournament
 * @param {number} points
 */
export const pointsInWords = ({ format }, points) =>
  format === "rush" ? `${points} solved` : counted(points, "point");

/** @param {LiveTournament} live */
export function placeInWords({ me, tournament: { total } }) {
  if (!me) return "";
  if (me.rank === 1 && !me.points) return "All level";
  return `You are ${ordinal(me.rank)} of ${total.toLocaleString("en")}`;
}

/** @param {Tournament} tournament */
export const solvingInWords = ({ solving }) =>
  solving === 1 ? "1 player is still solving." : `${solving} players are still solving.`;

/** @type {Record<string, string>} */
export const OUTCOMES = {
  solving: "solving",
  pending: "being checked",
  held: "held for review",
  unfinished: "did not finish",
};

/** @param {LiveTournament} live */
export function heldInWords({ tournament: { held } }) {
  if (!held) return "";
  return held === 1
    ? "One finish is held for review. If it is released, the table can change."
    : `${held} finishes are held for review. If they are released, the table can change.`;
}
