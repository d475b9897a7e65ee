/** A Rush's result: one headline, Again, and the ways to pass it on. */
import { isKeptFrom } from "../../shell/identity.js";
import { api } from "../../shell/net/api.js";
import { formatClock } from "../../shell/net/clock.js";
import { pressed } from "../../shell/ui/buttons.js";
import { notice } from "../../shell/ui/messages.js";
import { share } from "../../shell/ui/share.js";
import { html, nothing } from "../../shell/ui/view.js";
import { counted } from "../../shell/ui/words.js";
import { namedView } from "../challenge/versus.js";
import { friendsToSendTo } from "../friends/sending.js";
import { headlineOf } from "./headline.js";
import { startRush } from "./starting.js";

/** @import {Run} from "./headline.js" */

/** @type {HTMLElement | null} Made once, so that it keeps who has been sent the challenge. */
let friends = null;

/** @param {Run} run */
async function passOn({ code, day, solved, duration_s, url }) {
  const puzzles = counted(solved, "puzzle");
  const text = day
    ? `I solved ${puzzles} in the daily Rush. Can you beat that?`
    : `I solved ${puzzles} in ${duration_s / 60} minutes. Can you beat that?`;
  const link = day
    ? new URL("/rush/daily", url).href
    : (await api("POST", `rushes/${code}/challenge`, {})).challenge_url;
  if (link && (await share(text, link))) notice("Link copied.");
}

/** @param {Run} run */
function friendsView({ code }) {
  friends ??= friendsToSendTo(`rush=${code}`, (player) =>
    api("POST", `rushes/${code}/challenge`, { player }),
  );
  return friends;
}

/** @param {number} count */
const uncountedInWords = (count) =>
  count === 1
    ? "One very quick finish is held for review, so it does not count yet."
    : `${count} very quick finishes are held for review, so they do not count yet.`;

/**
 * @param {Run} run
 * @param {string} kind Its games and length, in words.
 */
export function resultView(run, kind) {
  const { day, solved, time_ms, uncounted, challenge_url } = run;
  const { title, detail } = headlineOf(run);
  const name = run.ghost?.player.name ?? null;
  const mayShare = solved > 0 && !isKeptFrom("sharing");
  const again = () => startRush({ game: run.game, duration_s: run.duration_s });
  return html`<div class="stack">
      <header class="verdict-head">
        <p class="kicker">${day ? "Daily Rush" : `Rush · ${kind}`}</p>
        <h1 tabindex="-1">${namedView({ text: title, name })}</h1>
      </header>
      <p class="rush-score">
        <strong>${solved}</strong> ${solved ? `solved in ${formatClock(time_ms)}` : "solved"}
      </p>
      <p>${namedView({ text: detail, name })}</p>
      ${uncounted ? html`<p class="aside">${uncountedInWords(uncounted)}</p>` : nothing}
      <div class="actions">
        <button type="button" class="button primary" @click=${pressed(again)}>
          ${day ? "Play another Rush" : "Again"}
        </button>
        <button
          type="button"
          class="button"
          ?hidden=${!mayShare}
          @click=${pressed(() => passOn(run))}
        >
          ${day ? "Share" : "Challenge a friend"}
        </button>
      </div>
    </div>
    <div class="stack">
      ${mayShare && !day ? friendsView(run) : nothing}
      <div class="links">
        ${challenge_url ? html`<a href=${new URL(challenge_url).pathname}>Who has answered</a>` : nothing}
        <a href=${day ? `/rush/daily?day=${day}` : "/rush/daily"}
          >${day ? "Leaderboard" : "Daily Rush"}</a
        >
        <a href="/rush">Another game or length</a>
      </div>
    </div>`;
}
