/** How far apart two recorded times are. `domain/challenges/gaps.py` writes the same on a card. */
import { formatTime } from "../../shell/net/clock.js";

const [MINUTE_MS, HOUR_MS, DAY_MS] = [60_000, 3_600_000, 86_400_000];

/** @param {number} ms */
const asWritten = (ms) => ms - (ms % (ms < HOUR_MS ? 100 : ms < 2 * DAY_MS ? 1000 : DAY_MS));

/**
 * The difference of the two times as they are written.
 * @param {number} a
 * @param {number} b
 * @param {(ms: number) => string} write What writes them, from `timeWriter()`.
 */
export function gapInWords(a, b, write) {
  const exact = write(a) !== formatTime(a);
  const gap = Math.abs(exact ? a - b : asWritten(a) - asWritten(b));
  return gap < MINUTE_MS ? `${(gap / 1000).toFixed(exact ? 3 : 1)}\u00a0s` : write(gap);
}
