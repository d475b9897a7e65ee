/** A running tournament for one with no puzzle: after a finish, in a break, or watching. */
import { formatTime } from "../../shell/net/clock.js";
import { counted, say } from "../../shell/say.js";
import { verdictView } from "../../shell/ui/verdict.js";
import { html, nothing } from "../../shell/ui/view.js";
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
  if (me?.left) return say("You have left");
  if (isRush) {
    if (secondsLeft === 0) return say("Time is up");
    return me?.rung === rungs ? say("You reached the top") : say("The Rush is on");
  }
  const result = me?.results[round - 1];
  if (result && result.time_ms !== null) {
    return say("Solved in {time}", { time: formatTime(result.time_ms) });
  }
  if (result?.outcome === "unfinished") return say("No points this round");
  if (me && !result && round < rounds.length) {
    return say("You play from round {round}", { round: round + 1 });
  }
  return phase === "break"
    ? say("Round {round} is over", { round })
    : say("Round {round} is on", { round });
}

/** @param {LiveTournament} live */
function ownView(live) {
  const { me, tournament } = live;
  if (!me) return nothing;
  const total = words.pointsInWords(tournament, me.points);
  const gain =
    tournament.phase === "playing"
      ? counted(
          "This round gives you {count} point so far.",
          "This round gives you {count} points so far.",
          me.gained,
        )
      : counted(
          "This round gave you {count} point.",
          "This round gave you {count} points.",
          me.gained,
        );
  return html`<p class="own-place">
      <strong data-field="place">${words.placeInWords(live)}</strong> <span>${total}</span>
    </p>
    ${me.gained ? html`<p class="muted">${gain}</p>` : nothing}`;
}

/** @param {NonNullable<LiveTournament["me"]>} me */
function uncountedRungsView({ rung, points, skipped }) {
  const uncounted = rung - 1 - points - Number(skipped);
  if (uncounted < 1) return nothing;
  return html`<p class="aside">${words.uncountedInWords(uncounted)}</p>`;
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
  const round = results.indexOf(latest) + 1;
  return html`<p class="muted">${say("Round {round} has given you no points yet.", { round })}</p>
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
      <p ?hidden=${!paused}>${say("There is a pause after this round.")}</p>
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
        <a href="/t/${tournament.code}/screen" target="_blank">${say("Big screen")}</a>
        ${quietButtons(live)}
      </div>
    </div>`;
}
