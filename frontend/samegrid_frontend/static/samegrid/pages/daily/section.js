/** One game's daily, on the page of today's. */
import { counted, say } from "../../shell/say.js";
import { timeOfDay } from "../../shell/ui/local-times.js";
import { sayView } from "../../shell/ui/say-view.js";
import { html, nothing } from "../../shell/ui/view.js";
import { gradeInWords } from "../../shell/ui/words.js";
import { tableView } from "../leaderboard/table.js";

/**
 * @import {Schemas} from "../../shell/net/types.js"
 * @typedef {Schemas["DailySectionJson"]} Daily
 */

/** @type {Partial<Record<NonNullable<Daily["outcome"]>, string>>} */
const EXPLANATIONS = {
  pending: say(
    "Your result is saved, and is being checked. It should be on the leaderboard in a moment.",
  ),
  held: say(
    "Your time is waiting for a check, so it is not on the leaderboard for now. It keeps your streak.",
  ),
  practice: say("Practice keeps your streak, but wins no place and no points."),
  revealed: say(
    "You had seen the solution, so it counts for neither the day's leaderboard nor your streak.",
  ),
};

/** @param {number} instant */
export const yourTime = (instant) => say("{time} your time", { time: timeOfDay(instant) });

/** @param {Daily["streak"]} streak */
function streakInWords({ current, longest }) {
  const none = longest ? say("No streak") : say("No streak yet");
  const now = current ? counted("{count}-day streak", "{count}-day streak", current) : none;
  return longest > current ? `${now} · ${say("streak::best {days}", { days: longest })}` : now;
}

/** @param {Daily} daily */
export const headingView = ({ game, puzzle, difficulty, state_in_words, streak }) =>
  html`<h2 id="${game}-title">${puzzle}</h2>
    <p>${gradeInWords(difficulty)} · ${state_in_words}</p>
    <p class="muted">${streakInWords(streak)}</p>`;

/**
 * @param {Daily} daily
 * @param {boolean} isMain
 */
function wayIn({ game, title, state, attempt }, isMain) {
  const look = isMain ? "button primary" : "button";
  const href = `/play/${game}?attempt=${attempt}`;
  if (state === "finished")
    return html`<a class="button" href=${href}>${say("See and share your result")}</a>`;
  if (state === "in_progress") return html`<a class=${look} href=${href}>${say("Continue")}</a>`;
  return html`<button
    type="button"
    class=${look}
    data-game=${game}
    data-daily
    aria-label=${say("Start {game}", { game: title })}
  >
    ${say("Start")}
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
    ${sayView("<link>Yesterday's is still open</link>, and counts if you finish it by {time}.", {
      link: `/play/${game}?attempt=${yesterdays_attempt}`,
      time: html`<time>${yourTime(yesterdayClosesAt)}</time>`,
    })}
  </p>`;
  const lesson = html`<div class="links">
    <a href="/learn/${game}?daily">${say("New? Learn in a minute")}</a>
  </div>`;
  const words = {
    caption: say("Today's quickest at {game}", { game: title }),
    empty: say("Nobody has a time yet. Yours could be the first."),
  };
  return html`<div class="actions">
      ${wayIn(daily, isMain)}
      <button
        type="button"
        class="button quiet"
        data-dialog="${game}-rules"
        aria-label=${say("Rules of {game}", { game: title })}
      >
        ${say("Rules")}
      </button>
    </div>
    ${offers_lesson ? lesson : nothing}
    ${explanation ? html`<p class="aside">${explanation}</p>` : nothing}
    ${yesterdays_attempt ? stillOpen : nothing}
    <div>${tableView(table, words)}</div>`;
}
