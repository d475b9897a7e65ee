/** The tally of a race and its rematches. */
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
  return html`<div class="series">
    <p class="kicker">Race ${round}${first_to ? ` · first to ${first_to}` : ""}</p>
    <ul aria-label="Wins in this series">
      ${leaders}
    </ul>
  </div>`;
}
