/** How far apart two recorded times are. */
import { durationInWords } from "../../shell/ui/words.js";

/** @param {number} ms */
const asShown = (ms) => ms - (ms % 100);

/**
 * Agrees with the times as they are shown, in tenths. If those are equal, it is exact.
 * @param {number} a
 * @param {number} b
 */
export const gapInWords = (a, b) => durationInWords(Math.abs(asShown(a) - asShown(b) || a - b));
