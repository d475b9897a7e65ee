/** A time against the typical, in a child's words. */
import { formatClock } from "../../shell/net/clock.js";
import { say } from "../../shell/say.js";

/** Each holds for a ratio to the typical time that is under its bound. */
const VERDICTS = [
  { under: 0.5, words: say("Under half the typical time.") },
  { under: 0.85, words: say("Quicker than typical.") },
  { under: 1.2, words: say("About the typical time.") },
  { under: 2, words: say("A little longer than typical.") },
];
const PATIENT = say("Your patience paid off.");

/** @param {number} typical_ms */
export const typicalInWords = (typical_ms) =>
  say("A typical time for this puzzle is {time}.", { time: formatClock(typical_ms) });

/**
 * @param {number} time_ms
 * @param {number} typical_ms
 */
export const paceInWords = (time_ms, typical_ms) =>
  VERDICTS.find(({ under }) => time_ms < under * typical_ms)?.words ?? PATIENT;
