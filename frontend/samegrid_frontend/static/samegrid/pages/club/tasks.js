/** The puzzles that a club has set. None is fetched, and no clock runs, until Start is pressed. */
import { api } from "../../shell/net/api.js";
import { attemptAddress } from "../../shell/net/navigation.js";
import { say } from "../../shell/say.js";
import { pressed } from "../../shell/ui/buttons.js";
import { localTimeView } from "../../shell/ui/local-times.js";
import { countedView, sayView } from "../../shell/ui/say-view.js";
import { classMap, html, nothing, repeat } from "../../shell/ui/view.js";

/**
 * @import {Schemas} from "../../shell/net/types.js"
 * @typedef {Schemas["TaskJson"]} Task
 */

/**
 * @param {Task} task
 * @param {boolean} owning
 */
function startButton({ id, own, stage }, owning) {
  const isOpen = stage === "open";
  const start = async () =>
    location.assign(attemptAddress(await api("POST", "attempts", { set_chart: id })));
  const fresh = owning ? say("Try it") : isOpen ? say("Start") : say("Start late");
  return html`<button
    type="button"
    class="button ${classMap({ primary: isOpen && !owning })}"
    aria-describedby="name-${id}"
    @click=${pressed(start)}
  >
    ${own.status === "in_progress" ? say("Continue") : fresh}
  </button>`;
}

/**
 * @param {Task["own"]} own
 * @param {boolean} owning
 */
function ownView({ status, status_in_words, time, score }, owning) {
  if (time !== null) {
    const outcome = owning
      ? say("Your own try: {status}", { status: status_in_words })
      : say("You: {status}", { status: status_in_words });
    return html`<p>
      ${outcome} · <strong>${time}</strong> · ${say("score {score}", { score: score ?? 0 })}
      ${owning ? html`<span class="muted">· ${say("Not counted")}</span>` : nothing}
    </p>`;
  }
  const clock =
    status === "in_progress"
      ? say("You have started, and the clock is running.")
      : say("The clock starts when you press Start, and never pauses.");
  return owning ? nothing : html`<p class="muted">${clock}</p>`;
}

/** @param {Task} task */
function tallyView({ owing, finished, others }) {
  const done = countedView(
    "<strong>{count} of {total}</strong> finished",
    "<strong>{count} of {total}</strong> finished",
    finished,
    { total: owing },
  );
  return html`<div class="tally">
    <p>
      ${done}
      <span class="muted">${others.join(" · ")}</span>
    </p>
    <progress value=${finished} max=${owing} aria-hidden="true"></progress>
  </div>`;
}

/** @param {Task} task */
function timesView({ stage, opens_at, closes_at }) {
  const [opens, closes] = [opens_at, closes_at].map((at) => localTimeView(at, "moment"));
  if (stage === "coming") return sayView("Opens {opens}, and closes {closes}", { opens, closes });
  return stage === "open"
    ? sayView("Closes {date}", { date: closes })
    : sayView("Closed {date}", { date: closes });
}

/**
 * @param {Task} task
 * @param {boolean} owning
 * @param {(task: Task) => unknown} withdraw
 */
function taskView(task, owning, withdraw) {
  const nameId = `name-${task.id}`;
  const hasOpened = task.stage !== "coming";
  const leaderboard = html`<a href=${task.leaderboard_url} aria-describedby=${nameId}
    >${say("Leaderboard")}</a
  >`;
  const lastLink = owning
    ? html`<button type="button" aria-describedby=${nameId} @click=${pressed(() => withdraw(task))}>
        ${say("Withdraw")}
      </button>`
    : html`<a href="/help/${task.game}" aria-describedby=${nameId}>${say("How to play")}</a>`;
  return html`<article class="task" aria-labelledby=${nameId}>
    <div class="task-head">
      <div>
        <h3 id=${nameId}><bdi>${task.title || task.puzzle}</bdi></h3>
        ${task.title ? html`<p class="muted">${task.puzzle}</p>` : nothing}
        <p class="muted">${timesView(task)}</p>
      </div>
      ${hasOpened ? nothing : html`<span class="badge">${say("Not open yet")}</span>`}
      ${hasOpened && task.own.time === null ? startButton(task, owning) : nothing}
    </div>
    ${hasOpened ? ownView(task.own, owning) : nothing}
    ${hasOpened && task.owing ? tallyView(task) : nothing}
    <div class="links">${hasOpened ? leaderboard : nothing} ${lastLink}</div>
  </article>`;
}

/**
 * @param {Schemas["ClubPanelJson"]} club
 * @param {(task: Task) => unknown} withdraw
 */
export function tasksView({ id, invite_url, tasks }, withdraw) {
  const owning = Boolean(invite_url);
  const none = owning
    ? say("Set a puzzle and everyone gets the same one. You will see here who has finished it.")
    : say("Nothing is set yet. Puzzles from the club's owner will appear here.");
  const listed = repeat(
    tasks,
    (task) => task.id,
    (task) => taskView(task, owning, withdraw),
  );
  const exporting = html`<div class="links">
    <a href="/api/v1/clubs/${id}/results.csv" download
      >${say("Download results for a spreadsheet")}</a
    >
  </div>`;
  return html`<h2 id="tasks-title" class="section-title">${say("Set puzzles")}</h2>
    ${tasks.length ? listed : html`<p class="empty">${none}</p>`}
    ${owning && tasks.length ? exporting : nothing}`;
}
