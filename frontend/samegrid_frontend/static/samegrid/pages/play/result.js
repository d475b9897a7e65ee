/** The result of playing alone, and the ways on from it. */
import { api, ApiError } from "../../shell/net/api.js";
import { formatTime } from "../../shell/net/clock.js";
import { lateNotice } from "../../shell/play/late.js";
import { el, fill, find } from "../../shell/ui/dom.js";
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
import { dailyPanel } from "../daily/streak.js";
import { replayLink } from "../replay/link.js";
import { clubActions, openNext } from "./next.js";
import { rivalPanels } from "./rivals.js";

/**
 * @import {Connection} from "../../shell/net/connection.js"
 * @import {Attempt} from "../../shell/net/types.js"
 * @import {Solo, Table} from "../../shell/play/table.js"
 */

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
  const rivals = figures ? rivalPanels(attempt, result, figures, signal) : [];
  const late = attempt && lateNotice(play.history.rules, attempt);
  const daily = result && dailyPanel(attempt);
  const waysOn = actionRow(actions);
  if (result) waysOn.append(replayLink(attempt));
  return [heading, late, figures, ...rivals, daily, waysOn, heldNotice(result)];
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
    // A merge on another device can turn a result that is on show into practice.
    const stage = play.over ? `over ${play.attempt?.result?.ranked}` : "playing";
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
