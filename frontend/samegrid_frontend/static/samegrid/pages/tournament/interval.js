/** A running tournament for one with no puzzle: after a finish, in a break, or watching. */
import { formatTime } from "../../shell/net/clock.js";
import { verdictView } from "../../shell/ui/verdict.js";
import { html, nothing } from "../../shell/ui/view.js";
import { counted } from "../../shell/ui/words.js";
import { mainButtons, quietButtons } from "./actions.js";
import { page } from "./data.js";
import { barrierView } from "./lobby.js";
import { buttonView } from "./pieces.js";
import { rulesAction } from "./rules.js";
import { standingsView, teamsView } from "./standings.js";
import { stripView } from "./track.js";
import * as words from "./words.js";

/** @import {LiveTournament} from "./live.js" */

/** @param {LiveTournament} live */
function headline({ me, isRush, secondsLeft, tournament: { phase, round, rounds, rungs } }) {
  if (me?.left) return "You have left";
  if (isRush) {
    if (secondsLeft === 0) return "Time is up";
    return me?.rung === rungs ? "You reached the top" : "The Rush is on";
  }
  const result = me?.results[round - 1];
  if (result && result.time_ms !== null) return `Solved in ${formatTime(result.time_ms)}`;
  if (result?.outcome === "unfinished") return "No points this round";
  if (me && !result && round < rounds.length) return `You play from round ${round + 1}`;
  return phase === "break" ? `Round ${round} is over` : `Round ${round} is on`;
}

/** @param {LiveTournament} live */
function ownView(live) {
  const { me, tournament } = live;
  if (!me) return nothing;
  const total = words.pointsInWords(tournament, me.points);
  const gain =
    tournament.phase === "playing"
      ? `This round gives you ${counted(me.gained, "point")} so far.`
      : `This round gave you ${counted(me.gained, "point")}.`;
  return html`<p class="own-place">
      <strong data-field="place">${words.placeInWords(live)}</strong> <span>${total}</span>
    </p>
    ${me.gained ? html`<p class="muted">${gain}</p>` : nothing}`;
}

/** @param {NonNullable<LiveTournament["me"]>} me */
function uncountedRungsView({ rung, points, skipped }) {
  const uncounted = rung - 1 - points - Number(skipped);
  if (uncounted < 1) return nothing;
  const news =
    uncounted === 1
      ? "One puzzle that you solved is held for review, so it does not count yet."
      : `${uncounted} puzzles that you solved are held for review, so they do not count yet.`;
  return html`<p class="aside">${news} That can happen to a very quick finish.</p>`;
}

/**
 * Of the viewer's finishes that do not count yet.
 * @param {LiveTournament} live
 */
export function uncountedView({ me, isRush }) {
  if (me && isRush) return uncountedRungsView(me);
  const results = me?.results ?? [];
  const waiting = results.filter((each) => each?.outcome === "held" || each?.outcome === "pending");
  const latest = waiting.pop();
  if (!latest) return nothing;
  const result = { held: latest.outcome === "held", pending: latest.outcome === "pending" };
  return html`<p class="muted">Round ${results.indexOf(latest) + 1} has given you no points yet.</p>
    ${verdictView({ id: latest.attempt, result })}`;
}

/** @param {LiveTournament} live */
function clockView(live) {
  const { tournament } = live;
  const { phase, round, rounds, paused } = tournament;
  if (phase === "break") {
    return html`<div class="coming">
      <div>
        <h2>${words.comingInWords(tournament)}</h2>
        <p data-field="left">${words.breakInWords(live)}</p>
      </div>
      ${buttonView(rulesAction([rounds[round].game]))}
    </div>`;
  }
  return html`<div class="coming">
    <div>
      <h2>${live.isRush ? words.formatInWords(tournament) : page.puzzles[round - 1]}</h2>
      <p ?hidden=${live.isRush}>${words.solvingInWords(tournament)}</p>
      <p ?hidden=${!paused}>There is a pause after this round.</p>
    </div>
    <strong data-field="left">${words.timeLeft(live)}</strong>
  </div>`;
}

/** @param {LiveTournament} live */
export function intervalView(live) {
  const { tournament, me } = live;
  const rivals = live.leaders.filter((row) => row !== me);
  return html`<div class="stack">
      <header class="verdict-head">
        <p class="kicker"><bdi>${tournament.name}</bdi> · ${words.roundInWords(tournament)}</p>
        <h1 tabindex="-1">${headline(live)}</h1>
        ${ownView(live)}
      </header>
      ${barrierView(live)} ${uncountedView(live)} ${clockView(live)} ${mainButtons(live)}
      ${live.isRush ? stripView(rivals, me) : nothing}
    </div>
    <div class="stack">
      ${teamsView(live)} ${standingsView(live)}
      <div class="links">
        <a href="/t/${tournament.code}/screen" target="_blank">Big screen</a>
        ${quietButtons(live)}
      </div>
    </div>`;
}
