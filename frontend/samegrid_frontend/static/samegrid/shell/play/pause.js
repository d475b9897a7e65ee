/** Pause. The server stops the clock, and the table hides the board while it says so. */
import { api, ApiError } from "../net/api.js";
import { say } from "../say.js";
import { ask } from "../ui/dialogs.js";
import { momentInWords } from "../ui/local-times.js";

/** @import {Table} from "./table.js" */

const COST = {
  title: say("Pause this puzzle?"),
  text: say(
    "The clock never stops on a try that counts. If you pause, this puzzle becomes practice for " +
      "good: it will not count for a leaderboard, a best time or a challenge.",
  ),
  confirm: say("Pause as practice"),
};
const UNSAVED = say("You can pause once your moves have reached the server.");
const UNHEARD = say("The server did not answer, so the pause may count as time.");

/** @param {Table} table */
export const canPause = ({ play, locked }) => Boolean(play.attempt?.can_pause) && !locked;

/**
 * A pause stops the clock, but not a daily's day. Empty if no streak is at stake.
 * @param {Table} table
 */
export function streakWarning({ play: { attempt } }) {
  if (!attempt?.daily || attempt.server_now >= attempt.daily.closes_at) return "";
  return say("To keep your streak, finish before {time}.", {
    time: momentInWords(new Date(attempt.daily.closes_at)),
  });
}

/** @param {Table} table */
export async function pause(table) {
  const { play } = table;
  if (!play.attempt || !canPause(table)) return;
  if (play.attempt.ranked && !(await ask(COST))) return;
  await play.settled();
  // A move that arrived after the pause would cancel it.
  if (play.saveState !== "Saved") return table.say(UNSAVED);
  play.takeClock(await api("POST", `attempts/${play.attempt.id}/pause`));
}

/**
 * A lost connection must not keep the board hidden.
 * @param {Table} table
 */
export async function resume(table) {
  const { attempt } = table.play;
  if (!attempt) return;
  try {
    table.play.takeClock(await api("POST", `attempts/${attempt.id}/resume`));
  } catch (error) {
    if (!(error instanceof ApiError)) throw error;
    table.play.takeClock({ ...attempt, paused: false });
    table.say(UNHEARD);
  }
}
