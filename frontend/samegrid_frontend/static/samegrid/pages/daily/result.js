/** A day's dailies as one result. */
import { say } from "../../shell/say.js";
import { html, nothing } from "../../shell/ui/view.js";
import { withSign } from "../../shell/ui/words.js";
import { shareView } from "./share.js";

/**
 * @import {Schemas} from "../../shell/net/types.js"
 * @typedef {Schemas["DayResultJson"]} DayResult
 * @typedef {Schemas["DayLineJson"]} Line
 */

/** @param {DayResult} result */
export const isComplete = ({ lines, solved }) => solved > 0 && solved === lines.length;

/**
 * @param {Line} line
 * @param {string} day
 */
function lineView({ game, title, state, attempt, words, points }, day) {
  const way = attempt
    ? html`<a href="/play/${game}?attempt=${attempt}"><span>${words}</span></a>`
    : html`<button
        type="button"
        data-game=${game}
        data-daily=${day}
        aria-label=${say("Play {game}", { game: title })}
      >
        ${say("verb::Play")}
      </button>`;
  return html`<li>
    <span class="pip" ?data-kept=${state === "finished"}></span>
    <strong>${title}</strong>
    <span class="links">${way}</span>
    <span class="points">${points ? withSign("+", points) : nothing}</span>
  </li>`;
}

/**
 * @param {DayResult} result
 * @param {string} heading
 * @param {unknown} [wayOn] The main button, while some are left.
 */
export function resultView(result, heading, wayOn = nothing) {
  const { day, number, weekday, lines, points, streak, share } = result;
  const button = { label: say("Share your day"), primary: isComplete(result) };
  return html`<header>
      <div>
        <h2 id="result-title" tabindex="-1">${heading}</h2>
        <p class="muted">${say("No. {number}", { number: String(number) })} · ${weekday}</p>
      </div>
      <dl>
        <div>
          <dt>${say("Points")}</dt>
          <dd>${points}</dd>
        </div>
        <div>
          <dt>${say("Streak")}</dt>
          <dd>${streak.current}</dd>
        </div>
      </dl>
    </header>
    <ul class="day-lines">
      ${lines.map((line) => lineView(line, day))}
    </ul>
    ${lines.length ? nothing : html`<p class="empty">${say("This day had no dailies.")}</p>`}
    ${wayOn} ${share ? shareView(share, button) : nothing}`;
}
