/** A leaderboard's table. It needs css/leaderboards.css. */
import { say } from "../../shell/say.js";
import { pressed } from "../../shell/ui/buttons.js";
import { html, nothing, repeat } from "../../shell/ui/view.js";
import { offerGhost } from "../ghost/sheet.js";
import { playerLink } from "../people/names.js";

/**
 * @import {Schemas} from "../../shell/net/types.js"
 * @typedef {Schemas["TableRowJson"]} Row
 */

const UNPLACED = { late: say("Late"), owner: say("Owner") };

/**
 * @param {string} game
 * @param {string} attempt
 * @param {string} name
 */
const waysView = (game, attempt, name) =>
  html`<td class="ways">
    <button
      type="button"
      class="icon-button"
      aria-haspopup="dialog"
      aria-label=${say("Recording and replay of {name}", { name })}
      @click=${pressed(() => offerGhost(game, attempt, name))}
    >
      <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
        <circle cx="12" cy="12" r="9" />
        <path d="M10 8.5v7l5.5-3.5z" />
      </svg>
    </button>
  </td>`;

/**
 * @param {string} game
 * @param {Row} row
 */
function rowView(game, { place, player, cells: [first, ...others], remark, attempt, after_gap }) {
  return html`<tr
    aria-current=${player.is_viewer ? "true" : nothing}
    class=${after_gap ? "after-gap" : nothing}
  >
    <td>${typeof place === "number" ? place : html`<small>${UNPLACED[place]}</small>`}</td>
    <th scope="row">${playerLink(player)}</th>
    <td>${first}${remark ? html`<small>${remark}</small>` : nothing}</td>
    ${others.map((cell) => html`<td>${cell}</td>`)}
    ${attempt ? waysView(game, attempt, player.name) : nothing}
  </tr>`;
}

/**
 * @param {Schemas["TableJson"]} table
 * @param {{caption: string, empty: string}} words
 */
export function tableView({ game, headings, rows, unplaced }, { caption, empty }) {
  const [top] = [...rows, ...unplaced];
  if (!top) return html`<p class="empty nobody">${empty}</p>`;
  /** @param {Row[]} some */
  const rowsView = (some) =>
    repeat(
      some,
      ({ player }) => player.id,
      (row) => rowView(game, row),
    );
  const ways = html`<th scope="col" class="ways">
    <span class="unseen">${say("Recording and replay")}</span>
  </th>`;
  const withoutAPlace = html`<tbody class="unplaced">
    <tr>
      <th scope="rowgroup" colspan=${headings.length + 3}>${say("Without a place")}</th>
    </tr>
    ${rowsView(unplaced)}
  </tbody>`;
  return html`<table class="leaderboard">
    <caption class="unseen">
      ${caption}
    </caption>
    <thead>
      <tr>
        ${[say("Rank"), say("Player"), ...headings].map((heading) => html`<th scope="col">${heading}</th>`)}
        ${top.attempt ? ways : nothing}
      </tr>
    </thead>
    <tbody>
      ${rowsView(rows)}
    </tbody>
    ${unplaced.length ? withoutAPlace : nothing}
  </table>`;
}
