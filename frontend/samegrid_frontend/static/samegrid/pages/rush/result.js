/** A Rush's result: one headline, Again, and the ways to pass it on. */
import { isKeptFrom } from "../../shell/identity.js";
import { api } from "../../shell/net/api.js";
import { formatClock } from "../../shell/net/clock.js";
import { counted, say } from "../../shell/say.js";
import { pressed } from "../../shell/ui/buttons.js";
import { notice } from "../../shell/ui/messages.js";
import { countedView } from "../../shell/ui/say-view.js";
import { share } from "../../shell/ui/share.js";
import { sharedLink } from "../../shell/ui/shared-links.js";
import { html, nothing } from "../../shell/ui/view.js";
import { friendsToSendTo } from "../friends/sending.js";
import { uncountedInWords } from "../tournament/words.js";
import { headlineOf } from "./headline.js";
import { startRush } from "./starting.js";

/** @import {Run} from "./headline.js" */

/** @type {HTMLElement | null} Made once, so that it keeps who has been sent the challenge. */
let friends = null;

/** @param {Run} run */
async function passOn({ code, day, solved, duration_s, url }) {
  const text = day
    ? counted(
        "I solved {count} puzzle in the daily Rush. Can you beat that?",
        "I solved {count} puzzles in the daily Rush. Can you beat that?",
        solved,
      )
    : counted(
        "I solved {count} puzzle in {minutes} minutes. Can you beat that?",
        "I solved {count} puzzles in {minutes} minutes. Can you beat that?",
        solved,
        { minutes: duration_s / 60 },
      );
  const link = day
    ? new URL("/rush/daily", url).href
    : (await api("POST", `rushes/${code}/challenge`, {})).challenge_url;
  if (link && (await share(text, sharedLink(link)))) notice(say("Link copied."));
}

/** @param {Run} run */
function friendsView({ code }) {
  friends ??= friendsToSendTo(`rush=${code}`, (player) =>
    api("POST", `rushes/${code}/challenge`, { player }),
  );
  return friends;
}

/** @param {Run} run */
const scoreView = ({ solved, time_ms }) =>
  solved
    ? countedView(
        "<strong>{count}</strong> solved in {time}",
        "<strong>{count}</strong> solved in {time}",
        solved,
        { time: formatClock(time_ms) },
      )
    : countedView("<strong>{count}</strong> solved", "<strong>{count}</strong> solved", solved);

/**
 * @param {Run} run
 * @param {string} kind Its games and length, in words.
 */
export function resultView(run, kind) {
  const { day, solved, uncounted, challenge_url } = run;
  const { title, detail } = headlineOf(run);
  const mayShare = solved > 0 && !isKeptFrom("sharing");
  const again = () => startRush({ game: run.game, duration_s: run.duration_s });
  return html`<div class="stack">
      <header class="verdict-head">
        <p class="kicker">${day ? say("Daily Rush") : `${say("Rush")} · ${kind}`}</p>
        <h1 tabindex="-1">${title}</h1>
      </header>
      <p class="rush-score">${scoreView(run)}</p>
      <p>${detail}</p>
      ${uncounted ? html`<p class="aside">${uncountedInWords(uncounted)}</p>` : nothing}
      <div class="actions">
        <button type="button" class="button primary" @click=${pressed(again)}>
          ${day ? say("Play another Rush") : say("Again")}
        </button>
        <button
          type="button"
          class="button"
          ?hidden=${!mayShare}
          @click=${pressed(() => passOn(run))}
        >
          ${day ? say("Share") : say("Challenge a friend")}
        </button>
      </div>
    </div>
    <div class="stack">
      ${mayShare && !day ? friendsView(run) : nothing}
      <div class="links">
        ${challenge_url ? html`<a href=${new URL(challenge_url).pathname}>${say("Who has answered")}</a>` : nothing}
        <a href=${day ? `/rush/daily?day=${day}` : "/rush/daily"}
          >${day ? say("Leaderboard") : say("Daily Rush")}</a
        >
        <a href="/rush">${say("Another game or length")}</a>
      </div>
    </div>`;
}
