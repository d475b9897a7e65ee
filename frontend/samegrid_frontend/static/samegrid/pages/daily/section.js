/** One game's daily, on the page of today's. */
import { timeOfDay } from "../../shell/ui/local-times.js";
import { html, nothing } from "../../shell/ui/view.js";
import { capitalised } from "../../shell/ui/words.js";
import { tableView } from "../leaderboard/table.js";

/**
 * @import {Schemas} from "../../shell/net/types.js"
 * @typedef {Schemas["DailySectionJson"]} Daily
 */

/** @type {Partial<Record<NonNullable<Daily["outcome"]>, string>>} */
const EXPLANATIONS = {
  pending: "Your result is saved, and is being checked. It should be on the board in a moment.",
  held: "Your time is held, so it is not on the board for now. It keeps your streak.",
  practice: "Practice keeps your streak, but has no place on the board.",
  revealed: "You had seen the solution, so this one counts for neither the board nor your streak.",
};

/** @param {number} instant */
export const yourTime = (instant) => `${timeOfDay(instant)} your time`;

/** @param {Daily["streak"]} streak */
function streakInWords({ current, longest }) {
  const now = current ? `${current}-day streak` : longest ? "No streak" : "No streak yet";
  return longest > current ? `${now} · best ${longest}` : now;
}

/** @param {Daily} daily */
export const headingView = ({ game, puzzle, difficulty, state_in_words, streak }) =>
  html`<h2 id="${game}-title">${puzzle}</h2>
    <p>${capitalised(difficulty)} · ${state_in_words}</p>
    <p class="muted">${streakInWords(streak)}</p>`;

/**
 * @param {Daily} daily
 * @param {boolean} isMain
 */
function wayIn({ game, title, state, attempt }, isMain) {
  const look = isMain ? "button primary" : "button";
  const href = `/play/${game}?attempt=${attempt}`;
  if (state === "finished")
    return html`<a class="button" href=${href}>See and share your result</a>`;
  if (state === "in_progress") return html`<a class=${look} href=${href}>Continue</a>`;
  return html`<button
    type="button"
    class=${look}
    data-game=${game}
    data-daily
    aria-label="Start ${title}"
  >
    Start
  </button>`;
}

/**
 * @param {Daily} daily
 * @param {number} yesterdayClosesAt
 * @param {boolean} isMain Whether its button is the page's main one.
 */
export function bodyView(daily, yesterdayClosesAt, isMain) {
  const { game, title, outcome, yesterdays_attempt, offers_lesson, table } = daily;
  const explanation = outcome && EXPLANATIONS[outcome];
  const stillOpen = html`<p class="aside">
    <a href="/play/${game}?attempt=${yesterdays_attempt}">Yesterday's is still open</a>, and counts
    if you finish it by <time>${yourTime(yesterdayClosesAt)}</time>.
  </p>`;
  const lesson = html`<div class="links">
    <a href="/learn/${game}?daily">New? Learn in a minute</a>
  </div>`;
  const words = {
    caption: `Today's quickest at ${title}`,
    empty: "Nobody has a time yet. Yours could be the first.",
  };
  return html`<div class="actions">
      ${wayIn(daily, isMain)}
      <button
        type="button"
        class="button quiet"
        data-dialog="${game}-rules"
        aria-label="Rules of ${title}"
      >
        Rules
      </button>
    </div>
    ${offers_lesson ? lesson : nothing}
    ${explanation ? html`<p class="aside">${explanation}</p>` : nothing}
    ${yesterdays_attempt ? stillOpen : nothing}
    <div>${tableView(table, words)}</div>`;
}
