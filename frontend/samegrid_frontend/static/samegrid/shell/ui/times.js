/** Recorded times that stand together, written so that no two different ones read the same. */
import { formatClock, formatTime } from "../net/clock.js";

/** @param {number} ms */
const inThousandths = (ms) =>
  `${formatClock(ms)}.${String(Math.floor(ms) % 1000).padStart(3, "0")}`;

/**
 * Writes in tenths, cut, unless two of these times would then read alike: then in thousandths.
 * @param {number[]} allTimesMs Every time in the table.
 * @returns {(ms: number) => string}
 */
export function timeWriter(allTimesMs) {
  const different = [...new Set(allTimesMs)];
  return new Set(different.map(formatTime)).size < different.length ? inThousandths : formatTime;
}
