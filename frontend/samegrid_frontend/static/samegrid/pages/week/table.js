/** The weekly table. It needs css/leaderboards.css and css/week.css. */
import { counted, say } from "../../shell/say.js";
import { html, nothing, repeat } from "../../shell/ui/view.js";
import { shareView } from "../daily/share.js";
import { nameView, playerLink } from "../people/names.js";

/**
 * @import {Schemas} from "../../shell/net/types.js"
 * @typedef {Schemas["WeekPanelJson"]} Week
 * @typedef {Schemas["WeekPlaceJson"]} Row
 */

const HEADINGS = [say("Rank"), say("Player"), say("Points"), say("Dailies")];
const BRIEF_ROWS = 5;
const WINNERS_NAMED = 3;

/** @param {Row} row */
const rowView = ({ rank, player, points, solved }) =>
  html`<tr aria-current=${player.is_viewer ? "true" : nothing}>
    <td>${rank}</td>
    <th scope="row">${playerLink(player)}</th>
    <td>${points}</td>
    <td>${solved}</td>
  </tr>`;

/** @param {Row[]} rows */
const tableView = (rows) =>
  html`<table class="leaderboard">
    <caption class="unseen">
      ${say("Points this week")}
    </caption>
    <thead>
      <tr>
        ${HEADINGS.map((name) => html`<th scope="col">${name}</th>`)}
      </tr>
    </thead>
    <tbody>
      ${repeat(rows, ({ player }) => player.id, rowView)}
    </tbody>
  </table>`;

/** @param {Week} week */
function winnersView({ last_winners: winners, last_points }) {
  if (!winners.length) return nothing;
  const others = winners.length - WINNERS_NAMED;
  const asMany = counted("{count} more had as many.", "{count} more had as many.", others);
  return html`<div class="last-week">
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path
        d="M7 4h10v5a5 5 0 0 1-10 0zM7 6H4v1a4 4 0 0 0 4 4m9-5h3v1a4 4 0 0 1-4 4m-4 3v6m-4 0h8"
      />
    </svg>
    <div>
      <p class="muted">
        ${winners.length > 1 ? say("Last week's winners") : say("Last week's winner")} ·
        ${counted("{count} point", "{count} points", last_points)}
      </p>
      ${winners.slice(0, WINNERS_NAMED).map((winner) => html`<p>${nameView(winner)}</p>`)}
      ${others > 0 ? html`<p class="muted">${asMany}</p>` : nothing}
    </div>
  </div>`;
}

/** @param {number} count */
const waitingInWords = (count) =>
  counted("{count} player has no points yet.", "{count} players have no points yet.", count);

/**
 * @param {Week} week
 * @param {string} [whole] The address of the whole table, if this is to show only its top.
 */
export function weekView(week, whole) {
  const { first_day, last_day, days_left, without_points, chase, rule, share } = week;
  const rows = week.rows.filter((row, at) => !whole || at < BRIEF_ROWS || row.player.is_viewer);
  const left =
    days_left === 1 ? say("Last day") : counted("{count} day left", "{count} days left", days_left);
  const waiting = html`<p class="muted">${waitingInWords(without_points)}</p>`;
  return html`<div>
      <p class="chase">${chase}</p>
      <p class="muted">${say("{first_day} to {last_day}", { first_day, last_day })} · ${left}</p>
    </div>
    ${rows.length ? tableView(rows) : html`<p class="empty">${say("Nobody has a point yet.")}</p>`}
    ${rows.length && without_points ? waiting : nothing} ${winnersView(week)}
    <div class="actions">
      <a class=${whole ? "button" : "button primary"} href="/daily">${say("Today's dailies")}</a>
      ${whole ? html`<a class="button quiet" href=${whole}>${say("Whole table")}</a>` : nothing}
    </div>
    ${share ? shareView(share, { label: say("Share the table") }) : nothing}
    <p class="muted">${rule}</p>`;
}
