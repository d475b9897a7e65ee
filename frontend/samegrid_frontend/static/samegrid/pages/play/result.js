/** The result of playing alone, and the ways on from it. */
import { api, ApiError } from "../../shell/net/api.js";
import { formatTime } from "../../shell/net/clock.js";
import { el, fill, find } from "../../shell/ui/dom.js";
import { gradeInReach } from "../../shell/ui/grades.js";
import { announce } from "../../shell/ui/messages.js";
import {
  actionRow,
  figure,
  heldNotice,
  resultFigures,
  UNCONFIRMED,
} from "../../shell/ui/outcome.js";
import { ordinal } from "../../shell/ui/words.js";
import { Sharing } from "../challenge/sharing.js";
import { comparisonPanel } from "../challenge/versus.js";
import { dailyPanel } from "../daily/streak.js";
import { ghostVerdict } from "../ghost/rival.js";
import { replayLink } from "../replay/link.js";

/**
 * @import {Connection} from "../../shell/net/connection.js"
 * @import {Attempt} from "../../shell/net/types.js"
 * @import {Play} from "../../shell/play/play.js"
 * @import {Solo, Table} from "../../shell/play/table.js"
 */

/**
 * Another puzzle like this one, at the nearest size and grade on offer.
 * @param {Play} play
 */
export function newPuzzleRequest({ attempt, goal, history }) {
  const form = /** @type {HTMLFormElement} */ (find("#choose-again"));
  const wanted = attempt?.chart.size ?? Number(form.size.value);
  const sizes = [...form.size].map((radio) => Number(radio.value));
  const [size] = sizes.sort((a, b) => Math.abs(a - wanted) - Math.abs(b - wanted));
  const difficulty = gradeInReach(form, size, attempt?.chart.asked_difficulty);
  return { game: history.puzzle.game, size, difficulty, goal };
}

/**
 * The way back from a puzzle that a club has set.
 * @param {Attempt | null} attempt
 */
export function clubActions(attempt) {
  const id = attempt?.club;
  return id ? [{ label: "Back to your club", run: () => location.assign(`/clubs/${id}`) }] : [];
}

/**
 * @param {Play} play
 * @param {Solo} solo
 */
async function openNext(play, solo) {
  const { attempt, goal } = play;
  if (attempt?.chart.atlas) {
    const { game, chart } = attempt;
    const { charts } = await api("GET", `atlas/${game}?goal=${goal}`);
    for (const { number, state } of charts.slice(chart.atlas)) {
      try {
        if (state !== "finished") return await solo.open({ game, goal, atlas: number });
      } catch (error) {
        // Not every chart offers every goal.
        if (!(error instanceof ApiError) || error.code !== "no_solution") throw error;
      }
    }
  }
  return solo.open(newPuzzleRequest(play));
}

/** @param {Attempt} attempt */
function rankFigure({ chart, goal }) {
  const rank = el("span", {}, "…");
  api("GET", `charts/${chart.id}/leaderboard?page_size=1&goal=${goal}`).then(
    ({ me, total }) =>
      me ? fill(rank, ordinal(me.rank), el("small", {}, ` of ${total}`)) : fill(rank, "–"),
    (error) => {
      if (!(error instanceof ApiError)) throw error;
      fill(rank, "–");
    },
  );
  return figure("Rank", rank);
}

/**
 * @param {Table} table
 * @param {Solo} solo
 */
function resultPanel({ play, view, signal }, solo) {
  const { attempt, goal } = play;
  const result = attempt?.result;
  const heading = el("h2", { tabindex: -1 }, result || play.finished ? "Solved" : "Not finished");
  if (attempt && !result && !attempt.closed) return [heading, el("p", {}, UNCONFIRMED)];

  const actions = [
    { label: "Next puzzle", primary: true, run: () => openNext(play, solo) },
    ...clubActions(attempt),
    ...(play.finished ? (view.afterFinish?.() ?? []) : []),
  ];
  if (attempt && result) {
    actions.push({
      label: "Replay as practice",
      run: () => solo.open({ chart: attempt.chart.id, goal }),
    });
    announce(`Solved in ${formatTime(result.time_ms)}, with a score of ${result.score}.`);
  } else if (attempt) {
    actions.push({ label: "Keep solving", run: () => solo.open({ continue: attempt.id }) });
  }
  const figures =
    result && resultFigures(result, result.ranked && !result.held && rankFigure(attempt));
  const comparison = result && comparisonPanel(attempt, result);
  const verdict = result && attempt.ghost ? ghostVerdict(attempt, result, signal) : null;
  const daily = result && dailyPanel(attempt);
  const waysOn = actionRow(actions);
  if (result) waysOn.append(replayLink(attempt));
  return [heading, figures, verdict, comparison, daily, waysOn, heldNotice(result)];
}

/**
 * @param {Table} table
 * @param {Solo} solo
 * @param {Connection} [connection] Local play may have none.
 */
export function showResultWhenOver(table, solo, connection) {
  const { play, setting, signal } = table;
  const panel = find(".outcome", table.root);
  let shown = "";
  function update() {
    const stage = play.over ? `over ${Boolean(play.attempt?.result)}` : "playing";
    if (stage === shown) return;
    shown = stage;
    fill(panel, ...(play.over ? resultPanel(table, solo) : []));
    const { attempt } = play;
    if (attempt?.result && connection) {
      const finish = { attempt, result: attempt.result, title: setting.title, connection, signal };
      panel.append(new Sharing(finish).root);
    }
    panel.querySelector("h2")?.focus({ preventScroll: true });
  }
  update();
  play.on("change", update, signal);
}
