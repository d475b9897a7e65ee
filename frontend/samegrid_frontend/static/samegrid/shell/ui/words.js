/** Phrases that several pages need. */
import { formatTime } from "../net/clock.js";

/** @type {Record<string, string>} */
const PRACTICE_REASONS = {
  assisted: "you had help with this puzzle",
  seen: "you have met this puzzle, or a twin of it, before",
  restored: "the moves came from this browser's save",
  paused: "you paused the clock",
  custom: "this puzzle was supplied by a player",
};

/** @param {{ranked: boolean, practice_reason: string | null}} attempt */
export function standingInWords({ ranked, practice_reason }) {
  if (ranked) return "Ranked: this is your first try, with no help.";
  const reason = PRACTICE_REASONS[practice_reason ?? ""];
  return reason ? `Practice: ${reason}.` : "Practice.";
}

/**
 * @param {number} count
 * @param {string} noun
 */
export const counted = (count, noun) =>
  `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;

/** @param {number} ms */
export const durationInWords = (ms) =>
  ms < 60_000 ? `${(ms / 1000).toFixed(ms < 100 ? 3 : 1)}\u00a0s` : formatTime(ms);

/** @type {Record<string, string>} */
const SUFFIXES = { one: "st", two: "nd", few: "rd", other: "th" };
const ordinals = new Intl.PluralRules("en", { type: "ordinal" });

/** @param {number} rank */
export const ordinal = (rank) => rank + SUFFIXES[ordinals.select(rank)];

/** @param {number[]} cell On a square grid. */
export const cellInWords = ([row, col]) => `row ${row + 1}, column ${col + 1}`;

/** @param {string} word */
export const capitalised = (word) => word[0].toUpperCase() + word.slice(1);

/** @param {string | null} [difficulty] */
export function gradeInWords(difficulty) {
  if (!difficulty) return "";
  return difficulty === "search" ? "Beyond expert" : capitalised(difficulty);
}
