/** The puzzles that a club has set. None is fetched, and no clock runs, until Start is pressed. */
import { api } from "../../shell/net/api.js";
import { attemptAddress } from "../../shell/net/navigation.js";
import { pressed } from "../../shell/ui/buttons.js";
import { localTimeView } from "../../shell/ui/local-times.js";
import { classMap, html, nothing, repeat } from "../../shell/ui/view.js";
import { nameView } from "../people/names.js";

/**
 * @import {Schemas} from "../../shell/net/types.js"
 * @typedef {Schemas["TaskJson"]} Task
 */

/**
 * @param {Task} task
 * @param {boolean} owning
 */
function startButton({ id, own, is_open }, owning) {
  const start = async () =>
    location.assign(attemptAddress(await api("POST", "attempts", { set_chart: id })));
  const fresh = owning ? "Try it" : is_open ? "Start" : "Start late";
  return html`<button
    type="button"
    class="button ${classMap({ primary: is_open && !owning })}"
    aria-describedby="name-${id}"
    @click=${pressed(start)}
  >
    ${own.status === "in_progress" ? "Continue" : fresh}
  </button>`;
}

/**
 * @param {Task["own"]} own
 * @param {boolean} owning
 */
function ownView({ status, status_in_words, time, score }, owning) {
  if (time !== null) {
    return html`<p>
      ${owning ? "Your own try" : "You"}: ${status_in_words.toLowerCase()} ·
      <strong>${time}</strong> · score ${score}
      ${owning ? html`<span class="muted">· not counted</span>` : nothing}
    </p>`;
  }
  const clock =
    status === "in_progress"
      ? "You have started, and the clock is running."
      : "The clock starts when you press Start, and never pauses.";
  return owning ? nothing : html`<p class="muted">${clock}</p>`;
}

/** @param {Task["own"]} row */
const rosterRow = ({ player, status, status_in_words, evidence_url, call, time, score }) =>
  html`<tr data-status=${status}>
    <th scope="row">${nameView(player)}</th>
    <td class="words">
      ${evidence_url ? html`<a href=${evidence_url}>${status_in_words}</a>` : status_in_words}
      ${call ? html`<span class="badge">${call}</span>` : nothing}
    </td>
    <td>${time}</td>
    <td>${score}</td>
  </tr>`;

/** @param {Task} task */
function progressView({ id, roster, finished, others }) {
  const tally = html`<p>
      <strong>${finished} of ${roster.length}</strong> finished
      <span class="muted">${others.join(" · ")}</span>
    </p>
    <progress value=${finished} max=${roster.length} aria-hidden="true"></progress>`;
  const table = html`<table class="ledger compact" aria-labelledby="name-${id}">
    <thead>
      <tr>
        <th scope="col">Member</th>
        <th scope="col" class="words">Status</th>
        <th scope="col">Time</th>
        <th scope="col">Score</th>
      </tr>
    </thead>
    <tbody>
      ${repeat(roster, ({ player }) => player.id, rosterRow)}
    </tbody>
  </table>`;
  return html`<div class="tally">${roster.length ? tally : nothing}</div>
    <details>
      <summary>Who has finished</summary>
      <div>
        ${roster.length ? table : html`<p class="empty">Members appear here as they join.</p>`}
      </div>
    </details>`;
}

/**
 * @param {Task} task
 * @param {boolean} owning
 * @param {(task: Task) => unknown} withdraw
 */
function taskView(task, owning, withdraw) {
  const nameId = `name-${task.id}`;
  const lastLink = owning
    ? html`<button type="button" aria-describedby=${nameId} @click=${pressed(() => withdraw(task))}>
        Withdraw
      </button>`
    : html`<a href="/help/${task.game}" aria-describedby=${nameId}>How to play</a>`;
  return html`<article class="task" aria-labelledby=${nameId}>
    <div class="task-head">
      <div>
        <h3 id=${nameId}>${task.puzzle}</h3>
        <p class="muted">
          ${task.is_open ? "Closes" : "Closed"} ${localTimeView(task.closes_at, "moment")}
        </p>
      </div>
      ${task.own.time === null ? startButton(task, owning) : nothing}
    </div>
    ${ownView(task.own, owning)} ${owning ? progressView(task) : nothing}
    <div class="links">
      <a href=${task.leaderboard_url} aria-describedby=${nameId}>Leaderboard</a>
      ${lastLink}
    </div>
  </article>`;
}

/**
 * @param {Schemas["ClubPanelJson"]} club
 * @param {(task: Task) => unknown} withdraw
 */
export function tasksView({ id, owner: { is_viewer: owning }, tasks }, withdraw) {
  const none = owning
    ? "Set a puzzle and everyone gets the same one. You will see here who has finished it."
    : "Nothing is set yet. Puzzles from the club's owner will appear here.";
  const listed = repeat(
    tasks,
    (task) => task.id,
    (task) => taskView(task, owning, withdraw),
  );
  const exporting = html`<div class="links">
    <a href="/api/v1/clubs/${id}/results.csv" download>Export results as CSV</a>
  </div>`;
  return html`<h2 id="tasks-title" class="section-title">Set puzzles</h2>
    ${tasks.length ? listed : html`<p class="empty">${none}</p>`}
    ${owning && tasks.length ? exporting : nothing}`;
}
