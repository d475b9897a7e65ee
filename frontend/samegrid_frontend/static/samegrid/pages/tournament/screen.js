/** The big screen's sections. */
import { counted, say } from "../../shell/say.js";
import { find } from "../../shell/ui/dom.js";
import { html, nothing, render, repeat } from "../../shell/ui/view.js";
import { PODIUM_STEPS } from "../../shell/ui/podium.js";
import { conductingActions, leavingActions, managingActions } from "./actions.js";
import { page } from "./data.js";
import { startView } from "./lobby.js";
import { buttonView, linkView, nameView } from "./pieces.js";
import { podiumView, scorersOf, winnerView } from "./podium.js";
import { renderSliding } from "./sliding.js";
import { teamsView } from "./standings.js";
import { lanesView, stripView } from "./track.js";
import * as words from "./words.js";

/** @import {LiveTournament} from "./live.js" */

const LANES_IN_A_COLUMN = 12;
const MOST_LANES = 32;
const MOST_TEAMS = 6;
const BESIDE_THE_PODIUM = 9;

/**
 * @param {LiveTournament} live
 * @param {unknown} note
 */
function footView(live, note) {
  const mayStepAside = live.tournament.organising && live.tournament.phase === "lobby";
  const quiet = [...(mayStepAside ? leavingActions(live) : []), ...managingActions(live)];
  return html`<p class="note">${note}</p>
    <div class="links">${quiet.map(linkView)}</div>
    ${conductingActions(live).map(buttonView)}`;
}

/** @param {LiveTournament} live */
function arrivalsView({ tournament }) {
  const { total, teams } = tournament;
  const sizes = teams.map(
    ({ name, members }) => html`<li><bdi>${words.teamInWords(name)}</bdi> (${members})</li>`,
  );
  return html`<h2>
      ${total ? words.playersInWords(total) : say("Players appear here as they join.")}
    </h2>
    <ul class="team-sizes" ?hidden=${!teams.length}>
      ${sizes}
    </ul>`;
}

/**
 * @param {LiveTournament} live
 * @param {HTMLElement} section
 */
export function drawLobby(live, section) {
  const { leaders } = live;
  const names = repeat(
    leaders,
    ({ player }) => player.id,
    ({ player }) => html`<li>${nameView(live, player)}</li>`,
  );
  const view = html`${arrivalsView(live)}
    <ul class="crowd" .style=${`--root: ${Math.sqrt(leaders.length || 1)}`}>
      ${names}
    </ul>`;
  render(words.formatInWords(live.tournament), find("#terms"));
  render(view, find(".arrivals", section));
  render(footView(live, startView(live)), find(".foot", section));
}

/** @param {LiveTournament} live */
function bannerView(live) {
  const { tournament } = live;
  const { phase, round, name } = tournament;
  if (phase === "break") {
    return html`<h1 tabindex="-1">${say("After round {round}", { round })}</h1>
      <p>${words.comingInWords(tournament)}</p>
      <p class="time-left">${words.breakInWords(live)}</p>`;
  }
  return html`<h1 tabindex="-1">${words.roundInWords(tournament)}</h1>
    <p>${live.isRush ? html`<bdi>${name}</bdi>` : page.puzzles[round - 1]}</p>
    <p class="time-left">${words.timeLeft(live)}</p>`;
}

/**
 * @param {LiveTournament} live
 * @param {HTMLElement} section
 */
export function drawField(live, section) {
  const { tournament, leaders, isRush } = live;
  const rows = leaders.slice(0, MOST_LANES);
  const others = tournament.total - rows.length;
  const view = html`${lanesView(live, rows, rows.length > LANES_IN_A_COLUMN ? 2 : 1)}
  ${others ? html`<p class="others">${counted("and {count} more", "and {count} more", others)}</p>` : nothing}
  ${others && isRush ? stripView(leaders, null) : nothing}`;
  const isSolving = !isRush && tournament.phase === "playing";
  render(bannerView(live), find(".banner", section));
  renderSliding(view, find(".course", section));
  renderSliding(teamsView(live, MOST_TEAMS), find(".team-table", section));
  render(footView(live, isSolving ? words.solvingInWords(tournament) : ""), find(".foot", section));
}

/** @param {LiveTournament} live */
export function resultsView(live) {
  const { tournament } = live;
  const room = tournament.teams.length ? 0 : BESIDE_THE_PODIUM;
  const following = scorersOf(live)
    .slice(PODIUM_STEPS, PODIUM_STEPS + room)
    .map(
      ({ rank, player, points }) =>
        html`<li>
          <span>${rank}</span>${nameView(live, player)}
          <span class="figure">${words.pointsInWords(tournament, points)}</span>
        </li>`,
    );
  const beside = html`<div class="aftermath">
    ${teamsView(live, MOST_TEAMS)}
    <ol id="following">
      ${following}
    </ol>
  </div>`;
  const again = { label: say("Run it again"), run: () => live.request("again"), primary: true };
  return html`<h1 tabindex="-1">${winnerView(live)}</h1>
    <p class="ending"><bdi>${tournament.name}</bdi> · ${words.playersInWords(tournament.total)}</p>
    <div class="floor">
      <div id="podium">${podiumView(live)}</div>
      ${following.length || tournament.teams.length ? beside : nothing}
    </div>
    <div class="foot">
      ${footView(live, words.heldInWords(live))}
      ${
        tournament.next
          ? html`<a class="button" href="/t/${tournament.next}/screen"
              >${say("Go to the next one")}</a
            >`
          : live.may("again")
            ? buttonView(again)
            : nothing
      }
    </div>`;
}
