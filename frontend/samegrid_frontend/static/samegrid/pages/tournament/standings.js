/** The table of players, and that of teams. */
import { counted, say } from "../../shell/say.js";
import { timeWriter } from "../../shell/ui/times.js";
import { html, nothing, repeat } from "../../shell/ui/view.js";
import { nameView, pagerView } from "./pieces.js";
import { LEFT, OUTCOMES, playersInWords, teamInWords } from "./words.js";

/**
 * @import {TournamentRow} from "../../shell/net/types.js"
 * @import {LiveTournament} from "./live.js"
 */

const AT_FIRST = 10;
let isWhole = false;

/**
 * Those rows, and then the viewer's if it is not among them.
 * @param {LiveTournament} live
 * @param {TournamentRow[]} rows
 */
export const withOwnRow = ({ me }, rows) => (!me || rows.includes(me) ? rows : [...rows, me]);

/**
 * @param {LiveTournament} live
 * @param {TournamentRow} row
 * @param {(ms: number) => string} writeTime
 */
function rowView(live, row, writeTime) {
  const isOn = live.tournament.phase !== "finished";
  const note = row.left ? LEFT : isOn && OUTCOMES[row.outcome ?? ""];
  const gain =
    isOn && row.gained ? html`<small class="gain"><bdi>+${row.gained}</bdi></small>` : nothing;
  const team = row.team ? html`<bdi class="team">${teamInWords(row.team)}</bdi>` : nothing;
  const isOwn = row.player.id === live.me?.player.id;
  return html`<tr data-slides aria-current=${isOwn ? "true" : nothing}>
    <td>${row.rank}</td>
    <th scope="row">
      ${nameView(live, row.player)}
      <small>${team}${row.team && note ? " · " : ""}${note || ""}</small>
    </th>
    <td class="muted">${row.points ? writeTime(row.time_ms) : "–"}</td>
    <td><strong>${row.points}</strong>${gain}</td>
  </tr>`;
}

/** @param {LiveTournament} live */
export function standingsView(live) {
  const { total } = live.tournament;
  if (!total) return html`<p class="empty">${say("Nobody has joined.")}</p>`;
  const isCut = !isWhole && total > AT_FIRST + 1;
  const rows = isCut ? withOwnRow(live, live.leaders.slice(0, AT_FIRST)) : live.rows;
  const writeTime = timeWriter(rows.map(({ time_ms }) => time_ms));
  const showAll = () => {
    isWhole = true;
    live.emit("change");
  };
  const more = html`<div class="links">
    <button type="button" @click=${showAll}>
      ${counted("Show all {count} player", "Show all {count} players", total)}
    </button>
  </div>`;
  return html`<table id="standings" class="standings" aria-label=${say("The table")}>
      <thead>
        <tr>
          <th scope="col">${say("rank::Place")}</th>
          <th scope="col">${say("Player")}</th>
          <th scope="col">${say("Time")}</th>
          <th scope="col">${live.isRush ? say("how many::Solved") : say("Points")}</th>
        </tr>
      </thead>
      <tbody>
        ${repeat(
          rows,
          ({ player }) => player.id,
          (row) => rowView(live, row, writeTime),
        )}
      </tbody>
    </table>
    ${isCut ? more : pagerView(live)}`;
}

/**
 * @param {LiveTournament} live
 * @param {number} [most]
 */
export function teamsView({ tournament, me }, most = Infinity) {
  const teams = tournament.teams.filter(({ members }) => members).slice(0, most);
  if (!teams.length) return nothing;
  /** @param {(typeof teams)[number]} team */
  const teamView = ({ rank, name, members, points }) =>
    html`<tr data-slides aria-current=${name === me?.team ? "true" : nothing}>
      <td>${rank}</td>
      <th scope="row"><bdi>${teamInWords(name)}</bdi><small>${playersInWords(members)}</small></th>
      <td><strong>${points}</strong></td>
    </tr>`;
  return html`<table id="teams" class="standings" aria-label=${say("The teams")}>
    <thead>
      <tr>
        <th scope="col">${say("rank::Place")}</th>
        <th scope="col">${say("Team")}</th>
        <th scope="col">${say("Average")}</th>
      </tr>
    </thead>
    <tbody>
      ${repeat(teams, ({ name }) => name, teamView)}
    </tbody>
  </table>`;
}
