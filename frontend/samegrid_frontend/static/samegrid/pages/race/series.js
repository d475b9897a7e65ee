/** The tally of a race and its rematches. */
import { say } from "../../shell/say.js";
import { html, nothing } from "../../shell/ui/view.js";
import { nameView } from "./phrases.js";

/** @import {Room} from "./room.js" */

const MOST_LISTED = 4;

/** @param {Room} room */
export function seriesView(room) {
  const { round, first_to, wins } = room.race.series;
  if (round === 1 && !first_to) return nothing;
  const players = room.contenders;
  const winsOf = (/** @type {{id: string}} */ { id }) => wins[id] ?? 0;
  const listsAll = players.length <= MOST_LISTED && players.some(winsOf);
  const leaders = players
    .filter((racer) => listsAll || winsOf(racer))
    .sort((a, b) => winsOf(b) - winsOf(a))
    .map((racer) => html`<li>${nameView(room, racer)} <strong>${winsOf(racer)}</strong></li>`);
  const title = first_to
    ? say("noun::Race {number} · first to {wins}", { number: round, wins: first_to })
    : say("noun::Race {number}", { number: round });
  return html`<div class="series">
    <p class="kicker">${title}</p>
    <ul aria-label=${say("Wins in this series")}>
      ${leaders}
    </ul>
  </div>`;
}
