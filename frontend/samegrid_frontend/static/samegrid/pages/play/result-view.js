/** A result as it is drawn: one headline, the figures, one main button, and then the rest. */
import { formatTime } from "../../shell/net/clock.js";
import { say } from "../../shell/say.js";
import { pressed } from "../../shell/ui/buttons.js";
import { sayView } from "../../shell/ui/say-view.js";
import { verdictView } from "../../shell/ui/verdict.js";
import { html, nothing } from "../../shell/ui/view.js";
import { ordinal } from "../../shell/ui/words.js";
import { namedView } from "../challenge/versus.js";

/**
 * @import {Attempt, Result, Schemas} from "../../shell/net/types.js"
 * @import {Action} from "../../shell/ui/buttons.js"
 * @import {Sharing} from "../challenge/sharing.js"
 * @typedef {Action & {view?: unknown}} Way `view` is drawn in place of a label that holds a name.
 */

/**
 * @typedef {object} Aftermath What the server says of a finish: each is null if it could not.
 * @property {Schemas["LeaderboardJson"] | null} [leaderboard]
 * @property {Schemas["ResultPanelJson"] | null} [panel]
 * @property {Schemas["OfDaily"] | null} [ofDaily]
 * @property {typeof import("./aftermath.js")} [views] The code that draws it, once it has come.
 * @property {Action & {up: boolean} | null} [offer] Of another level.
 * @property {HTMLElement} [review]
 * @property {HTMLElement} [rivalry]
 * @property {Sharing} [sharing]
 */

/** @param {Result} result */
export const counts = ({ ranked, held, pending }) => ranked && !held && !pending;

/** @type {(label: string, value: unknown) => unknown} */
const figure = (label, value) =>
  html`<div>
    <dt>${label}</dt>
    <dd>${value}</dd>
  </div>`;

/** @param {unknown} inner */
const small = (inner) => html`<small>${inner}</small>`;

/** @param {Aftermath["leaderboard"]} leaderboard */
function rankView(leaderboard) {
  if (!leaderboard?.me) return figure(say("Rank"), leaderboard === undefined ? "…" : "–");
  const { me, total } = leaderboard;
  if (total === 1) return figure(say("Rank"), html`<small>${say("Only you")}</small>`);
  return figure(
    say("Rank"),
    sayView("{rank}<small> of {total}</small>", { rank: ordinal(me.rank), total, small }),
  );
}

/** @type {(way: Way, classes?: string) => unknown} */
const button = ({ label, view, run }, classes) =>
  html`<button
    type="button"
    class=${classes ?? nothing}
    data-meaning=${label}
    @click=${pressed(run)}
  >
    <span>${view ?? label}</span>
  </button>`;

/** @param {Schemas["NamedWordsJson"][]} also */
const alsoView = (also) =>
  html`<ul class="also" aria-label=${say("More good news")}>
    ${also.map((words) => html`<li>${namedView(words)}</li>`)}
  </ul>`;

/**
 * @param {Attempt} attempt
 * @param {Result} result
 * @param {Aftermath} aftermath
 * @param {Way[][]} ways The main one and any that it has displaced, and then the rarer ones.
 */
export function resultView(attempt, result, aftermath, [[main, ...displaced], rarer]) {
  const { leaderboard, panel, ofDaily, views, review, rivalry, sharing } = aftermath;
  const headline = panel?.headline;
  const named = Boolean(headline?.title.name);
  const title = headline ? namedView(headline.title) : say("Solved");
  const share = { label: say("Share"), run: () => sharing?.show() };
  return html`<div class="result">
    <header ?data-celebrates=${headline?.celebrates}>
      <h2 tabindex="-1" ?data-named=${named}>${title}</h2>
      <p>${headline ? namedView(headline.detail) : nothing}</p>
    </header>
    <div class="main-row">
      <dl class="figures">
        ${figure(say("Time"), panel?.time ?? formatTime(result.time_ms))}
        ${figure(say("Score"), result.score)} ${counts(result) ? rankView(leaderboard) : nothing}
      </dl>
      ${button(main, "button primary")}
    </div>
    ${verdictView(attempt)}
    ${panel?.rivalry ? html`<div class="rivalry-room">${rivalry ?? nothing}</div>` : nothing}
    <div class="review-room">${review ?? nothing}</div>
    <div class="links">
      ${displaced.map((way) => button(way))}
      <a href=${panel?.statistics_url ?? `/statistics/${attempt.game}`}>${say("Statistics")}</a>
      ${sharing ? button(share) : nothing}
      <a href=${panel?.replay_url ?? `/replay/${attempt.id}`}>${say("Watch replay")}</a>
      ${rarer.map((way) => button(way))}
    </div>
    ${headline?.also.length ? alsoView(headline.also) : nothing}
    ${views && panel ? views.rivalsView(panel) : nothing}
    ${views && ofDaily?.daily ? views.dailyView(attempt.game, ofDaily.daily) : nothing}
    ${sharing?.root ?? nothing}
  </div>`;
}
