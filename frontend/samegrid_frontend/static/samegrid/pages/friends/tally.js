/** Head to head, in races and challenges together. */

/** @param {import("../../shell/net/types.js").Schemas["ScoreJson"]} tally */
export function tallyInWords({ won, tied, lost }) {
  if (won > lost) return `You lead ${won}–${lost}`;
  if (won < lost) return `You trail ${won}–${lost}`;
  return won + tied ? `Level at ${won}–${lost}` : "No games yet";
}
