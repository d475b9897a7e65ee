/** How far one finish is behind another, in whatever decided between them. */
import { counted, durationInWords } from "../../shell/ui/words.js";

/** @typedef {{time_ms: number, score: number, undone: number}} Finish */

/**
 * Null between equals.
 * @param {string} mode The race's.
 * @param {Finish} ahead
 * @param {Finish} behind
 * @returns {{signed: string, plain: string} | null}
 */
export function marginBetween(mode, ahead, behind) {
  if (mode === "score" && ahead.score !== behind.score) {
    const plain = counted(ahead.score - behind.score, "point");
    return { signed: `−${plain}`, plain };
  }
  if (mode === "score" && ahead.undone !== behind.undone) {
    const plain = counted(behind.undone - ahead.undone, "undo");
    return { signed: `+${plain}`, plain };
  }
  if (ahead.time_ms === behind.time_ms) return null;
  const exact = behind.time_ms - ahead.time_ms;
  // Times are shown cut to tenths, and the margin must agree with what is shown.
  const shown = 100 * (Math.floor(behind.time_ms / 100) - Math.floor(ahead.time_ms / 100));
  const plain = durationInWords(exact < 100 ? exact : shown);
  return { signed: `+${plain}`, plain };
}
