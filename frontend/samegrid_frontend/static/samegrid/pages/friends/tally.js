/** Head to head, in races and challenges together. */
import { say } from "../../shell/say.js";

/** @param {import("../../shell/net/types.js").Schemas["ScoreJson"]} tally */
export function tallyInWords({ won, tied, lost }) {
  if (won > lost) return say("You lead {won}–{lost}", { won, lost });
  if (won < lost) return say("You trail {won}–{lost}", { won, lost });
  return won + tied ? say("Level at {won}–{lost}", { won, lost }) : say("No games yet");
}
