/** Past races, on a profile and on a club's page. */
import { say } from "../../shell/say.js";
import { localTimeView } from "../../shell/ui/local-times.js";
import { html, nothing, repeat } from "../../shell/ui/view.js";
import { ordinal } from "../../shell/ui/words.js";
import { listView, nameView } from "./names.js";

/**
 * @import {Schemas} from "../../shell/net/types.js"
 * @typedef {Schemas["ListedRaceJson"]} ListedRace
 */

/** @param {unknown} words */
const muted = (words) => html`<span class="muted">${words}</span>`;

/** @param {ListedRace["own"]} own */
function placeView(own) {
  if (!own) return muted(say("Not in it"));
  if (own.rank === null) return muted(say("Removed"));
  if (!own.finished) return muted(say("No finish"));
  return say("{place} of {total}", { place: ordinal(own.rank), total: own.among });
}

/** @param {ListedRace} race */
function raceRow({ code, puzzle, starts_at, winners, own }) {
  const day = starts_at === null ? nothing : muted(localTimeView(starts_at));
  const names = listView(winners.map(nameView));
  return html`<tr>
    <th scope="row">
      <a href="/r/${code}"><span>${puzzle}</span> ${day}</a>
    </th>
    <td class="words">${names.length ? names : muted(say("Nobody"))}</td>
    <td>${placeView(own)}</td>
  </tr>`;
}

/**
 * @param {ListedRace[]} races
 * @param {{placeHeading: string, empty: string}} words
 */
export function racesView(races, { placeHeading, empty }) {
  const table = html`<table class="ledger" aria-labelledby="races-title">
    <thead>
      <tr>
        <th scope="col">${say("noun::Race")}</th>
        <th scope="col" class="words">${say("Won by")}</th>
        <th scope="col">${placeHeading}</th>
      </tr>
    </thead>
    <tbody>
      ${repeat(races, ({ code }) => code, raceRow)}
    </tbody>
  </table>`;
  return html`<h2 id="races-title" class="section-title">${say("Recent races")}</h2>
    ${races.length ? table : html`<p class="empty">${empty}</p>`}`;
}
