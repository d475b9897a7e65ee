/** Phrases that several pages need. */
import { formatTime } from "../net/clock.js";
import { isRightToLeft, locale, say } from "../say.js";

/** @type {Record<string, string>} */
const PRACTICE_REASONS = {
  assisted: say("Practice: you had help with this puzzle."),
  seen: say("Practice: you have met this puzzle before, or a turned or mirrored copy of it."),
  restored: say("Practice: the moves came from this browser's save."),
  paused: say("Practice: you paused the clock."),
  custom: say("Practice: this puzzle was made by a player."),
};

/** @type {Record<string, string>} */
const GRADES = {
  easy: say("grade::Easy"),
  medium: say("grade::Medium"),
  hard: say("grade::Hard"),
  expert: say("grade::Expert"),
  search: say("grade::Beyond expert"),
};

/** @param {{ranked: boolean, practice_reason: string | null}} attempt */
export function standingInWords({ ranked, practice_reason }) {
  if (ranked) return say("Counts for leaderboards: this is your first try, with no help.");
  return PRACTICE_REASONS[practice_reason ?? ""] ?? say("Practice");
}

/** @param {number} ms */
export function durationInWords(ms) {
  if (ms >= 60_000) return formatTime(ms);
  const digits = ms < 100 ? 3 : 1;
  const places = { minimumFractionDigits: digits, maximumFractionDigits: digits };
  const seconds = (ms / 1000).toLocaleString(locale, places);
  return say("{seconds} s", { seconds }).replaceAll(" ", "\u00a0");
}

/** @type {Intl.PluralRules | undefined} */
let ordinals;

/**
 * The same four texts as in base/saying.py.
 * @param {number} rank
 */
export function ordinal(rank) {
  ordinals ??= new Intl.PluralRules(locale, { type: "ordinal" });
  const kind = ordinals.select(rank);
  if (kind === "one") return say("ordinal one::{rank}st", { rank });
  if (kind === "two") return say("ordinal two::{rank}nd", { rank });
  if (kind === "few") return say("ordinal few::{rank}rd", { rank });
  return say("ordinal other::{rank}th", { rank });
}

/** @param {number[]} cell On a square grid. */
export const cellInWords = ([row, col]) =>
  say("row {row}, column {column}", { row: row + 1, column: col + 1 });

/** @param {string | null} [difficulty] */
export const gradeInWords = (difficulty) => GRADES[difficulty ?? ""] ?? "";

/**
 * On a right-to-left page, the sign stays to the left of its digits.
 * @param {"+" | "−" | "±"} sign
 * @param {string | number} amount A number, or words that begin with one.
 */
export function withSign(sign, amount) {
  if (!isRightToLeft) return `${sign}${amount}`;
  const bare = String(amount).replace(/[\u2068\u2069]/g, "");
  const digits = /\d(?:[\d.,:]*\d)?/;
  // Arabic spells some small counts out.
  return digits.test(bare) ? bare.replace(digits, `\u2066${sign}$&\u2069`) : `${sign}${bare}`;
}
