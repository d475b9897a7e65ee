/** A tournament in words. */
import { formatClock } from "../../shell/net/clock.js";
import { counted, say } from "../../shell/say.js";
import { ordinal } from "../../shell/ui/words.js";
import { page } from "./data.js";

/**
 * @import {Tournament} from "../../shell/net/types.js"
 * @import {LiveTournament} from "./live.js"
 */

/** @param {number} count */
export const playersInWords = (count) => counted("{count} player", "{count} players", count);

/** @param {number} seconds */
export const lengthInWords = (seconds) =>
  seconds % 60
    ? counted("{count} second", "{count} seconds", seconds)
    : counted("{count} minute", "{count} minutes", seconds / 60);

/** @param {Tournament} tournament */
export function formatInWords({ format, rounds, games, duration_s }) {
  const values = { games: games.map((game) => page.titles[game]) };
  if (format !== "rush") {
    return counted("{count} round: {games}", "{count} rounds: {games}", rounds.length, values);
  }
  const seconds = duration_s ?? 0;
  return seconds % 60
    ? counted(
        "A Rush of {count} second: {games}",
        "A Rush of {count} seconds: {games}",
        seconds,
        values,
      )
    : counted(
        "A Rush of {count} minute: {games}",
        "A Rush of {count} minutes: {games}",
        seconds / 60,
        values,
      );
}

/** @param {Tournament} tournament */
export const scoringInWords = ({ format }) =>
  format === "rush"
    ? say("Solve as many puzzles as you can. They start tiny and grow, and you can skip one.")
    : say(
        "The fastest in each round gets 100 points. The closer you are to their time, the more you get.",
      );

/** @param {Tournament} tournament */
export const roundInWords = ({ format, round, rounds }) =>
  format === "rush"
    ? say("Rush")
    : say("Round {round} of {total}", { round, total: rounds.length });

/** @param {number} round From 1. */
export const roundWithPuzzle = (round) =>
  say("Round {round}: {puzzle}", { round, puzzle: page.puzzles[round - 1] });

/**
 * What a countdown or a break leads to.
 * @param {Tournament} tournament
 */
export function comingInWords(tournament) {
  if (tournament.format === "rush") return formatInWords(tournament);
  return roundWithPuzzle(tournament.phase === "break" ? tournament.round + 1 : 1);
}

/** @param {LiveTournament} live */
export function breakInWords({ tournament, secondsLeft }) {
  if (secondsLeft !== null)
    return say("Starts in {time}", { time: formatClock(secondsLeft * 1000) });
  if (tournament.paused) return say("Paused by the organiser");
  return tournament.may.includes("start")
    ? say("Starts when you say")
    : say("Starts when the organiser says");
}

/** @param {LiveTournament} live */
export const timeLeft = ({ secondsLeft }) =>
  secondsLeft === null ? "" : say("{time} left", { time: formatClock(secondsLeft * 1000) });

/**
 * @param {Tournament} tournament
 * @param {number} points
 */
export const pointsInWords = ({ format }, points) =>
  format === "rush"
    ? counted("{count} solved", "{count} solved", points)
    : counted("{count} point", "{count} points", points);

/** @param {LiveTournament} live */
export function placeInWords({ me, tournament: { total } }) {
  if (!me) return "";
  if (me.rank === 1 && !me.points) return say("All level");
  return say("You are {place} of {total}", { place: ordinal(me.rank), total });
}

/** @param {Tournament} tournament */
export const solvingInWords = ({ solving }) =>
  counted("{count} player is still solving.", "{count} players are still solving.", solving);

/** @type {Record<string, string>} */
export const OUTCOMES = {
  solving: say("solving"),
  pending: say("being checked"),
  held: say("waiting for a check"),
  unfinished: say("did not finish"),
};

export const LEFT = say("went away::left");

/** @param {number} count Of the reader's own finishes in a Rush. */
export const uncountedInWords = (count) =>
  counted(
    "{count} very quick finish is waiting for a check, so it does not count yet.",
    "{count} very quick finishes are waiting for a check, so they do not count yet.",
    count,
  );

/** @param {LiveTournament} live */
export function heldInWords({ tournament: { held } }) {
  if (!held) return "";
  return counted(
    "{count} very quick finish is waiting for a check. If it is counted, the table can change.",
    "{count} very quick finishes are waiting for a check. If they are counted, the table can change.",
    held,
  );
}

/**
 * Teams that were only counted are named in English, which is how the API knows them.
 * @param {string} name
 */
export function teamInWords(name) {
  const [, number] = /^Team ([1-9]\d?)$/.exec(name) ?? [];
  return number ? say("Team {number}", { number: Number(number) }) : name;
}
