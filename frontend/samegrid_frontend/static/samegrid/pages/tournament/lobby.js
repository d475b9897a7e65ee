/** Before the start: the invitation, the link, the rounds, the teams and who is in. */
import { isPupil } from "../../shell/identity.js";
import { ensurePlayer, playAs } from "../../shell/net/api.js";
import { formatClock } from "../../shell/net/clock.js";
import { say } from "../../shell/say.js";
import { onPress, onSubmit, pressed } from "../../shell/ui/buttons.js";
import { find } from "../../shell/ui/dom.js";
import { localTimeView } from "../../shell/ui/local-times.js";
import { sayView } from "../../shell/ui/say-view.js";
import { copy, share } from "../../shell/ui/share.js";
import { sharedLink } from "../../shell/ui/shared-links.js";
import { html, nothing, render, repeat } from "../../shell/ui/view.js";
import { mainButtons, quietButtons } from "./actions.js";
import { page } from "./data.js";
import { buttonView, nameView, pagerView } from "./pieces.js";
import { rulesAction } from "./rules.js";
import {
  formatInWords,
  lengthInWords,
  playersInWords,
  scoringInWords,
  teamInWords,
} from "./words.js";

/** @import {LiveTournament} from "./live.js" */

/** @param {LiveTournament} live */
export function startView(live) {
  const { organiser, starts_at, total } = live.tournament;
  if (starts_at !== null) {
    const wait = formatClock((live.secondsLeft ?? 0) * 1000);
    const date = localTimeView(starts_at, "moment");
    return sayView("It starts by itself on {date}, in {wait}.", { date, wait });
  }
  if (!live.may("moderate")) {
    return sayView("Waiting for {name} to start.", { name: html`<bdi>${organiser.name}</bdi>` });
  }
  return total ? say("Start when everyone is in.") : say("You can start once somebody has joined.");
}

/** @param {LiveTournament} live */
export const barrierView = ({ tournament: { barrier } }) =>
  barrier && page.barriers[barrier]
    ? html`<p class="aside">${page.barriers[barrier]}</p>`
    : nothing;

/** @param {LiveTournament} live */
function programmeView({ tournament }) {
  const { rounds, games } = tournament;
  const items = rounds.map(
    ({ time_limit_s }, at) =>
      html`<li>
        <span>${at + 1}. ${page.puzzles[at]}</span>
        <span class="muted">${lengthInWords(time_limit_s)}</span>
      </li>`,
  );
  const list = html`<ol class="plain-list">
    ${items}
  </ol>`;
  return html`<h2>${say("How it goes")}</h2>
    ${rounds.length ? list : html`<p>${formatInWords(tournament)}</p>`}
    <p class="muted">${scoringInWords(tournament)}</p>
    <div class="actions">${buttonView(rulesAction(games))}</div>`;
}

/** @param {LiveTournament} live */
function teamChoiceView(live) {
  const { me, tournament } = live;
  if (!me?.team) return nothing;
  if (!live.may("pick_team")) {
    const team = html`<bdi>${teamInWords(me.team)}</bdi>`;
    return html`<p>${sayView("Your team is <strong>{team}</strong>.", { team })}</p>`;
  }
  const choices = tournament.teams.map(
    ({ name, members }) =>
      html`<button
        type="button"
        class="button"
        aria-pressed=${name === me.team}
        @click=${pressed(() => live.request("join", { team: name }))}
      >
        <bdi>${teamInWords(name)}</bdi> <small>${playersInWords(members)}</small>
      </button>`,
  );
  return html`<fieldset class="field">
    <legend>${say("Your team")}</legend>
    <div class="team-choice">${choices}</div>
  </fieldset>`;
}

/** @param {LiveTournament} live */
function companyView(live) {
  const { me, rows, tournament } = live;
  const players = repeat(
    rows,
    ({ player }) => player.id,
    ({ player, team }) =>
      html`<li aria-current=${player.id === me?.player.id ? "true" : nothing}>
        ${nameView(live, player)}
        ${team ? html`<bdi class="muted">${teamInWords(team)}</bdi>` : nothing}
      </li>`,
  );
  return html`<div>
    <h2 class="section-title">
      ${say("Who is in")}
      <span id="head-count" class="muted">${playersInWords(tournament.total)}</span>
    </h2>
    <ul class="entrants">
      ${players}
    </ul>
    <p class="empty" ?hidden=${tournament.total > 1}>${say("Players appear here as they join.")}</p>
    ${pagerView(live)}
    <div class="links">
      <button type="button" data-dialog="settings" ?hidden=${!me || isPupil}>
        ${say("Change your name")}
      </button>
      <button type="button" data-pick-emblem ?hidden=${!me}>${say("Change your emblem")}</button>
      ${quietButtons(live)}
    </div>
  </div>`;
}

/** @param {LiveTournament} live */
export function lobby(live) {
  const { name } = live.tournament;
  const url = sharedLink(live.tournament.url);
  const confirmCopy = (/** @type {boolean} */ copied) =>
    render(copied ? say("Link copied.") : nothing, find("#copied"));
  onPress(find("#copy"), async () => confirmCopy(await copy(url)));
  const invitation = say("Join {tournament} on Samegrid.", { tournament: name });
  onPress(find("#share"), async () => confirmCopy(await share(invitation, url)));

  return (/** @type {HTMLElement} */ section) => {
    const view = html`${barrierView(live)} ${mainButtons(live)}
      <p id="start-words" class="muted">${startView(live)}</p>
      ${teamChoiceView(live)} ${companyView(live)}`;
    render(view, find("#company"));
    render(programmeView(live), find(".programme", section));
  };
}

/** @param {LiveTournament} live */
function stageView(live) {
  const { tournament } = live;
  const { phase, round, rounds, scheduled } = tournament;
  if (phase === "lobby") return scheduled ? startView(live) : formatInWords(tournament);
  if (live.isRush) return say("It has started. Join now, and play for the time that is left.");
  if (phase === "countdown") return say("It is starting now.");
  if (round === rounds.length) return say("The last round has started. You can still watch.");
  return say("Round {round} of {total} has started. You can play from round {next}.", {
    round,
    total: rounds.length,
    next: round + 1,
  });
}

/**
 * @param {LiveTournament} live
 * @param {() => void} onWatch
 */
export function invitation(live, onWatch) {
  onSubmit(find("#join"), async (data) => {
    await playAs(String(data.get("player")).trim());
    await live.request("join", { team: data.get("team") || null });
  });
  onPress(find("#watch"), () => ensurePlayer().then(onWatch));

  return (/** @type {HTMLElement} */ section) => {
    render(stageView(live), find(".lead", section));
    render(programmeView(live), find(".programme", section));
  };
}
