/** A season's table, which follows its club's tournaments as they end. */
import { api, send } from "../shell/net/api.js";
import { pageLeft } from "../shell/net/navigation.js";
import { counted, say } from "../shell/say.js";
import { onPressOfAny } from "../shell/ui/buttons.js";
import { ask, openDialog } from "../shell/ui/dialogs.js";
import { find, pageData } from "../shell/ui/dom.js";
import { localTimeView } from "../shell/ui/local-times.js";
import { PODIUM_STEPS, podium } from "../shell/ui/podium.js";
import { html, nothing, render, repeat } from "../shell/ui/view.js";
import { ordinal } from "../shell/ui/words.js";
import { pagerView } from "./club/pager.js";
import { daysInWords, SEASON_STATES, setUpSeasonForm } from "./club/seasons.js";
import { followPanel } from "./panel.js";
import { plainNameView, playerLink } from "./people/names.js";

/**
 * @import {Schemas} from "../shell/net/types.js"
 * @typedef {Schemas["SeasonPanelJson"]} Panel
 */

const PAGES = { label: say("Pages of the table"), back: say("Previous"), on: say("Next") };

/** @type {Panel} */
let shown = pageData("panel");
let page = 1;
const route = /** @type {const} */ (`clubs/${shown.club}/seasons/${shown.season.id}`);

/** @param {number | null} best */
function countingInWords(best) {
  if (best === null) return say("Every tournament counts.");
  return counted(
    "Each player's best tournament counts.",
    "Each player's best {count} tournaments count.",
    best,
  );
}

/** @param {Schemas["SeasonPlaceJson"]} row */
const rowView = ({ rank, player, points, counted: tournaments }) =>
  html`<tr aria-current=${player.is_viewer ? "true" : nothing}>
    <td>${rank}</td>
    <th scope="row">${playerLink(player)}</th>
    <td>${points}</td>
    <td>${tournaments}</td>
  </tr>`;

/** @param {Schemas["SeasonPlaceJson"]} row */
const stepOf = ({ rank, player, points }) => ({
  rank,
  player,
  name: plainNameView(player),
  figure: counted("{count} point", "{count} points", points),
});

/** @param {Panel} panel */
function tableView({ season, rows, pages }) {
  if (!rows.length) return html`<p class="empty">${say("Nobody has a point yet.")}</p>`;
  const hasPodium = season.state === "finished" && pages.number === 1;
  const headings = [say("Rank"), say("Player"), say("Points"), say("tournaments::Counted")];
  return html`${hasPodium ? podium(rows.slice(0, PODIUM_STEPS).map(stepOf)) : nothing}
    <table class="leaderboard" aria-labelledby="table-title">
      <thead>
        <tr>
          ${headings.map((name) => html`<th scope="col">${name}</th>`)}
        </tr>
      </thead>
      <tbody>
        ${repeat(rows, ({ player }) => player.id, rowView)}
      </tbody>
    </table>
    ${pagerView(pages, PAGES, turnTo)}`;
}

/** @param {Schemas["SeasonTournamentJson"]} tournament */
function resultRow({ code, name, starts_at, me }) {
  const spare = html`<s>${me?.points}</s><span class="status-words">${say("Not counted")}</span>`;
  return html`<tr>
    <th scope="row">
      <a href="/t/${code}"
        ><span><bdi>${name}</bdi></span> <span class="muted">${localTimeView(starts_at)}</span></a
      >
    </th>
    <td>${me ? ordinal(me.rank) : html`<span class="muted">${say("No place")}</span>`}</td>
    <td>${me && !me.counted ? spare : (me?.points ?? 0)}</td>
  </tr>`;
}

/** @param {Panel} panel */
function resultsView({ tournaments }) {
  if (!tournaments.length)
    return html`<p class="empty">${say("No tournament has been played yet.")}</p>`;
  const headings = [say("Tournament"), say("rank::Place"), say("Points")];
  return html`<table class="ledger" aria-labelledby="results-title">
    <thead>
      <tr>
        ${headings.map((name) => html`<th scope="col">${name}</th>`)}
      </tr>
    </thead>
    <tbody>
      ${tournaments.map(resultRow)}
    </tbody>
  </table>`;
}

/** @param {Panel} panel */
function draw(panel) {
  const { season } = (shown = panel);
  document.title = `${season.name} · Samegrid`;
  render(season.name, find("#season-name"));
  render(`${say("Season")} · ${SEASON_STATES[season.state]}`, find("#season-state"));
  render(daysInWords(season), find("#season-days"));
  render(countingInWords(season.best), find("#counting"));
  render(tableView(panel), find("#season-table"));
  render(resultsView(panel), find("#season-results"));
}

/** @param {number} number */
function turnTo(number) {
  page = number;
  return live.readNow();
}

const live = followPanel(() => send("GET", `panels/${route}?page=${page}`), draw);

if (document.querySelector("#season-settings")) {
  setUpSeasonForm(
    () => shown.season,
    async (settings) => {
      await api("POST", route, settings);
      await live.readNow();
      openDialog()?.close();
    },
  );
}

onPressOfAny("#delete", async () => {
  const text = say("Its table goes. The tournaments and their results stay.");
  if (!(await ask({ title: say("Delete this season?"), text, confirm: say("Delete") }))) return;
  await api("DELETE", route);
  location.replace(`/clubs/${shown.club}`);
  await pageLeft();
});
