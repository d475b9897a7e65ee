/** The result of playing alone, and the ways on from it. */
import { api, unlessRefused } from "../../shell/net/api.js";
import { formatTime } from "../../shell/net/clock.js";
import { loadPart } from "../../shell/net/parts.js";
import { lateNotice } from "../../shell/play/late.js";
import { actionButton, showingRefusal } from "../../shell/ui/buttons.js";
import { find } from "../../shell/ui/dom.js";
import { announce } from "../../shell/ui/messages.js";
import { UNCONFIRMED } from "../../shell/ui/outcome.js";
import { verdictView } from "../../shell/ui/verdict.js";
import { html, nothing, render } from "../../shell/ui/view.js";
import { ordinal } from "../../shell/ui/words.js";
import { clubActions, openNext } from "./next.js";

/**
 * @import {Connection} from "../../shell/net/connection.js"
 * @import {Attempt, Result, Schemas} from "../../shell/net/types.js"
 * @import {Solo, Table} from "../../shell/play/table.js"
 */

/**
 * @typedef {object} Aftermath What the server says of a finish: each is null if it could not.
 * @property {Schemas["LeaderboardJson"] | null} [leaderboard]
 * @property {Schemas["RivalsPanelJson"] | null} [rivals]
 * @property {Schemas["OfDaily"] | null} [ofDaily]
 * @property {typeof import("./aftermath.js")} [views] The code that draws it, once it has come.
 * @property {unknown[]} [below] The review, and the ways to share.
 */

/** @param {Result} result */
const hasRank = ({ ranked, held, pending }) => ranked && !held && !pending;

/** @param {string} words */
const heading = (words) => html`<h2 tabindex="-1">${words}</h2>`;

/** @param {Aftermath["leaderboard"]} leaderboard */
function rankView(leaderboard) {
  if (!leaderboard?.me) return leaderboard === undefined ? "…" : "–";
  return html`${ordinal(leaderboard.me.rank)}<small> of ${leaderboard.total}</small>`;
}

/**
 * @param {Table} table
 * @param {Solo} solo
 */
function waysOn({ play, view }, solo) {
  const { attempt, goal } = play;
  const actions = [
    { label: "Next puzzle", primary: true, run: () => openNext(play, solo) },
    ...clubActions(attempt),
    ...(play.finished ? (view.afterFinish?.() ?? []) : []),
  ];
  if (attempt?.result) {
    const run = () => solo.open({ chart: attempt.chart.id, goal });
    actions.push({ label: "Replay as practice", run });
  } else if (attempt) {
    actions.push({ label: "Keep solving", run: () => solo.open({ continue: attempt.id }) });
  }
  return actions.map(actionButton);
}

/**
 * For a board that is over with no result from the server.
 * @param {Table} table
 * @param {Solo} solo
 */
function resultlessView(table, solo) {
  const { attempt, finished, history } = table.play;
  const title = heading(finished ? "Solved" : "Not finished");
  if (attempt && !attempt.closed)
    return html`${title}
      <p>${UNCONFIRMED}</p>`;
  const late = attempt && lateNotice(history.rules, attempt);
  return html`${title}${late ?? nothing}
    <div class="actions">${waysOn(table, solo)}</div>`;
}

/**
 * @param {Attempt} attempt
 * @param {Result} result
 * @param {Aftermath} aftermath
 * @param {unknown} buttons
 */
function resultView(attempt, result, { leaderboard, rivals, ofDaily, views }, buttons) {
  const figures = [
    figure("Time", rivals?.time ?? formatTime(result.time_ms)),
    figure("Score", result.score),
    hasRank(result) ? figure("Rank", rankView(leaderboard)) : nothing,
  ];
  return html`${heading("Solved")}
    <dl class="figures">${figures}</dl>
    ${verdictView(attempt)} ${views && rivals ? views.rivalsView(rivals, result) : nothing}
    ${views && ofDaily?.daily ? views.dailyView(attempt.game, ofDaily.daily) : nothing}
    <div class="actions">
      ${buttons}
      <a class="button" href=${rivals?.replay_url ?? `/replay/${attempt.id}`}>Watch replay</a>
    </div>`;
}

/** @type {(label: string, value: unknown) => unknown} */
const figure = (label, value) =>
  html`<div>
    <dt>${label}</dt>
    <dd>${value}</dd>
  </div>`;

/**
 * @param {Attempt} attempt
 * @param {Result} result
 * @param {(news: Aftermath) => void} learn
 */
function askAftermath({ id, chart, goal }, result, learn) {
  unlessRefused(api("GET", `panels/rivals/${id}`)).then((rivals) => learn({ rivals }));
  unlessRefused(api("GET", `attempts/${id}/daily`)).then((ofDaily) => learn({ ofDaily }));
  if (!hasRank(result)) return;
  const asked = api("GET", `charts/${chart.id}/leaderboard?page_size=1&goal=${goal}`);
  unlessRefused(asked).then((leaderboard) => learn({ leaderboard }));
}

/**
 * @param {Table} table
 * @param {Solo} solo
 * @param {Connection | undefined} connection
 * @param {AbortSignal} signal
 */
function showOutcome(table, solo, connection, signal) {
  const { play, setting } = table;
  const panel = find(".outcome", table.root);
  const { attempt } = play;
  const result = attempt?.result;
  if (!play.over) return render(nothing, panel);
  if (!result) return render(resultlessView(table, solo), panel);

  const buttons = waysOn(table, solo);
  /** @type {Aftermath} */
  const known = {};
  /** @param {Aftermath} news */
  const draw = (news) => {
    if (signal.aborted) return;
    const view = resultView(attempt, result, Object.assign(known, news), buttons);
    render([view, known.below], panel);
    if (known.rivals && (news.rivals || news.views)) known.views?.announceRivals(known.rivals);
  };
  draw({});
  announce(`Solved in ${formatTime(result.time_ms)}, with a score of ${result.score}.`);
  askAftermath(attempt, result, draw);
  showingRefusal(async () => {
    const views = await loadPart(import("./aftermath.js"), "review.css", "leaderboards.css");
    if (signal.aborted) return;
    const shared = connection && { attempt, result, title: setting.title, connection, signal };
    const review = views.createReview(attempt, result, { open: (request) => solo.open(request) });
    draw({ views, below: [review.root, shared && new views.Sharing(shared).root] });
  });
}

/**
 * @param {Table} table
 * @param {Solo} solo
 * @param {Connection} [connection] Local play may have none.
 */
export function showResultWhenOver(table, solo, connection) {
  const { play, root, signal } = table;
  let shown = "";
  let showing = new AbortController();
  function update() {
    // A verdict, or a merge on another device, can change a result that is on show.
    const { ranked, held, pending } = play.attempt?.result ?? {};
    const stage = play.over ? `over ${ranked} ${held} ${pending}` : "playing";
    if (stage === shown) return;
    shown = stage;
    showing.abort();
    showing = new AbortController();
    showOutcome(table, solo, connection, showing.signal);
    if (play.over) find(".outcome h2", root).focus({ preventScroll: true });
  }
  update();
  play.on("change", update, signal);
  signal.addEventListener("abort", () => showing.abort());
}
