/** What a finished daily did for its leaderboard and the streak, and the way back to the others. */
import { counted, say } from "../../shell/say.js";
import { html, nothing } from "../../shell/ui/view.js";

/** @typedef {import("../../shell/net/types.js").Schemas["DailyFinishJson"]} DailyFinish */

/**
 * A heading, and what there is to explain.
 * @param {DailyFinish} daily
 */
function inWords({ is_today, outcome, repeat, points, ...daily }) {
  if (repeat) return [say("Daily, once more"), say("Only your first try at a daily counts.")];
  const number = String(daily.number);
  const done = say("Daily No. {number} done", { number });
  return {
    counted: [
      counted("Daily No. {number}: {count} point", "Daily No. {number}: {count} points", points, {
        number,
      }),
      is_today ? "" : say("It counts for the day on which you started it."),
    ],
    pending: [done, ""],
    held: [
      done,
      say("It keeps your streak, but has no place and no points while it is waiting for a check."),
    ],
    practice: [done, say("Practice keeps your streak, but wins no place and no points.")],
    revealed: [
      say("This daily does not count"),
      say(
        "You had seen the solution, so it counts for neither the day's leaderboard nor your streak.",
      ),
    ],
    late: [
      say("Too late for its day"),
      say(
        "You finished after the day closed at 01:00 UTC, so it counts for neither the day's leaderboard nor your streak.",
      ),
    ],
    archive: [
      say("A past daily"),
      say(
        "You started it after its day, so it counts for neither the day's leaderboard nor your streak.",
      ),
    ],
  }[outcome];
}

/**
 * @param {string} game
 * @param {DailyFinish} daily
 */
export function dailyView(game, daily) {
  const { day, is_today, outcome, repeat, todays } = daily;
  const [heading, why] = inWords(daily);
  const solved = todays.filter(({ finished }) => finished).length;
  const leaderboard = html`<a href="/leaderboards?game=${game}&day=${day}"
    >${say("That day's leaderboard")}</a
  >`;
  return html`<div class="daily-done">
    <h3>${heading}</h3>
    ${why ? html`<p class="muted">${why}</p>` : nothing}
    <div class="links">
      <a href="/daily"
        >${say("Today: {solved} of {total} solved", { solved, total: todays.length })}</a
      >
      <a href="/week">${say("This week's table")}</a>
      ${!is_today && !repeat && outcome === "counted" ? leaderboard : nothing}
    </div>
  </div>`;
}
