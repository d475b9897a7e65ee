/** The leaderboards page. */
import { send } from "../shell/net/api.js";
import { counted, say } from "../shell/say.js";
import { find, pageData } from "../shell/ui/dom.js";
import { html, nothing, render } from "../shell/ui/view.js";
import { tableView } from "./leaderboard/table.js";
import { followPanel } from "./panel.js";

/** @import {Schemas} from "../shell/net/types.js" */

/** @type {{query: string}} */
const { query } = pageData("page");

/** @param {Schemas["PagingJson"]} paging */
const pagingView = ({ number, last, previous_url, next_url }) =>
  html`<nav class="paging" aria-label=${say("Pages")}>
    ${previous_url ? html`<a class="button" rel="prev" href=${previous_url}>${say("Previous")}</a>` : nothing}
    <p class="muted">${say("Page {number} of {last}", { number, last })}</p>
    ${next_url ? html`<a class="button" rel="next" href=${next_url}>${say("Next")}</a>` : nothing}
  </nav>`;

/** @param {Schemas["LeaderboardPanelJson"]} panel */
function view({ name, day, total, narrowed, table, paging, links, notes }) {
  const count = table.unplaced.length
    ? counted("{count} placed", "{count} placed", total)
    : counted("{count} player", "{count} players", total);
  const empty = narrowed
    ? say("None of these players is on this leaderboard yet.")
    : say("Nobody is on this leaderboard yet.");
  return html`<header class="leaderboard-head section-title">
      <h2 id="leaderboard-name">${name}</h2>
      <p class="muted">${day ? `${day} · ${count}` : count}</p>
    </header>
    <div>${tableView(table, { caption: name, empty })}</div>
    ${paging.last > 1 ? pagingView(paging) : nothing}
    <div class="links">${links.map(({ label, url }) => html`<a href=${url}>${label}</a>`)}</div>
    <p class="muted">${notes.join(" ")}</p>`;
}

followPanel(
  () => send("GET", `panels/leaderboard?${query}`),
  (panel) => render(view(panel), find("#leaderboard")),
);
