/** How far one finish is behind another, in whatever decided between them. */
import { counted } from "../../shell/say.js";
import { durationInWords, withSign } from "../../shell/ui/words.js";

/** @typedef {{time_ms: number, score: number, undone: number}} Finish */

/**
 * Null between equals.
 * @param {string} mode The race's.
 * @param {Finish} ahead
 * @param {Finish} behind
 * @returns {{signed: string, points?: number, undos?: number, time?: string} | null}
 */
export function marginBetween(mode, ahead, behind) {
  if (mode === "score" && ahead.score !== behind.score) {
    const points = ahead.score - behind.score;
    return { signed: withSign("−", counted("{count} point", "{count} points", points)), points };
  }
  if (mode === "score" && ahead.undone !== behind.undone) {
    const undos = behind.undone - ahead.undone;
    return { signed: withSign("+", counted("{count} undo", "{count} undos", undos)), undos };
  }
  if (ahead.time_ms === behind.time_ms) return null;
  const exact = behind.time_ms - ahead.time_ms;
  // Times are shown cut to tenths, and the margin must agree with what is shown.
  const shown = 100 * (Math.floor(behind.time_ms / 100) - Math.floor(ahead.time_ms / 100));
  const time = durationInWords(exact < 100 ? exact : shown);
  return { signed: withSign("+", time), time };
}
