/** What a finished daily did for its board and the streak, and the way back to the others. */
import { api, ApiError } from "../../shell/net/api.js";
import { el, fill } from "../../shell/ui/dom.js";

/** @import {Attempt} from "../../shell/net/types.js" */

/**
 * @typedef {object} DailyFinish
 * @property {string} day
 * @property {boolean} is_today
 * @property {"counted" | "held" | "practice" | "revealed" | "late" | "archive"} outcome
 * @property {boolean} repeat
 * @property {number | null} streak
 * @property {number} left
 */

const NEITHER = "so it counts for neither the day's board nor your streak.";

/**
 * A heading, and what there is to explain.
 * @param {DailyFinish} daily
 */
function inWords({ is_today, outcome, repeat, streak }) {
  if (repeat) return ["Daily, once more", "Only your first finish of a daily counts."];
  const done = `Daily done: ${streak}-day streak`;
  return {
    counted: [done, is_today ? "" : "It counts for the day on which you started it."],
    held: [done, "It keeps your streak, and joins the day's board only after a review."],
    practice: [done, "Practice keeps your streak, but has no place on the day's board."],
    revealed: ["This daily does not count", `You had seen the solution, ${NEITHER}`],
    late: ["Too late for its day", `You finished after its board closed at 01:00 UTC, ${NEITHER}`],
    archive: ["A past daily", `You started it after its day, ${NEITHER}`],
  }[outcome];
}

/**
 * @param {string} game
 * @param {DailyFinish} daily
 */
function links(game, { day, is_today, outcome, repeat, left }) {
  const others = `${is_today ? "Today's other dailies" : "Today's dailies"}: ${left} to go`;
  const board = { href: `/leaderboards?game=${game}&day=${day}` };
  return el(
    "div",
    { class: "links" },
    el("a", { href: "/daily" }, left ? others : "See all of today's dailies"),
    !is_today && !repeat && outcome === "counted" && el("a", board, "That day's board"),
  );
}

/**
 * Stays empty unless the attempt is on a daily.
 * @param {Attempt} attempt
 */
export function dailyPanel({ id, game }) {
  const panel = el("div", { class: "daily-done" });
  api("GET", `attempts/${id}/daily`).then(
    (/** @type {{daily: DailyFinish | null}} */ { daily }) => {
      if (!daily) return;
      const [heading, why] = inWords(daily);
      const note = why !== "" && el("p", { class: "muted" }, why);
      fill(panel, el("h3", {}, heading), note, links(game, daily));
    },
    (error) => {
      if (!(error instanceof ApiError)) throw error;
    },
  );
  return panel;
}
