/** What a finished daily did for its leaderboard and the streak, and the way back to the others. */
import { html, nothing } from "../../shell/ui/view.js";

/** @typedef {import("../../shell/net/types.js").Schemas["DailyFinishJson"]} DailyFinish */

const NEITHER = "so it counts for neither the day's board nor your streak.";

/**
 * A heading, and what there is to explain.
 * @param {DailyFinish} daily
 */
function inWords({ is_today, outcome, repeat, number, points }) {
  if (repeat) return ["Daily, once more", "Only your first finish of a daily counts."];
  const done = `Daily No. ${number} done`;
  return {
    counted: [
      `Daily No. ${number}: ${points} points`,
      is_today ? "" : "It counts for the day on which you started it.",
    ],
    pending: [done, ""],
    held: [done, "It keeps your streak, but has no place and no points while it is held."],
    practice: [done, "Practice keeps your streak, but wins no place and no points."],
    revealed: ["This daily does not count", `You had seen the solution, ${NEITHER}`],
    late: ["Too late for its day", `You finished after its board closed at 01:00 UTC, ${NEITHER}`],
    archive: ["A past daily", `You started it after its day, ${NEITHER}`],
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
  const leaderboard = html`<a href="/leaderboards?game=${game}&day=${day}">That day's board</a>`;
  return html`<div class="daily-done">
    <h3>${heading}</h3>
    ${why ? html`<p class="muted">${why}</p>` : nothing}
    <div class="links">
      <a href="/daily">Today: ${solved} of ${todays.length} solved</a>
      <a href="/week">This week's table</a>
      ${!is_today && !repeat && outcome === "counted" ? leaderboard : nothing}
    </div>
  </div>`;
}
