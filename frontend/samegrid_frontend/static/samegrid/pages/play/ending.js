/** What takes the pad's place when a board is over. A result's own code is fetched only then. */
import { loadPart } from "../../shell/net/parts.js";
import { lateNotice } from "../../shell/play/late.js";
import { say } from "../../shell/say.js";
import { actionButton, showingRefusal } from "../../shell/ui/buttons.js";
import { find } from "../../shell/ui/dom.js";
import { resultFigures, UNCONFIRMED } from "../../shell/ui/outcome.js";
import { html, nothing, render } from "../../shell/ui/view.js";
import { clubActions, openNext } from "./next.js";

/**
 * @import {Connection} from "../../shell/net/connection.js"
 * @import {Solo, Table} from "../../shell/play/table.js"
 * @import {Action} from "../../shell/ui/buttons.js"
 */

/** @type {typeof import("./result.js") | undefined} */
let results;

/**
 * The first is the main one, unless the server has another.
 * @param {Table} table
 * @param {Solo} solo
 * @returns {Action[]}
 */
function waysOn({ play, view }, solo) {
  const { attempt, goal } = play;
  const actions = [
    { label: say("Next puzzle"), primary: true, run: () => openNext(play, solo) },
    ...clubActions(attempt),
    ...(play.finished ? (view.afterFinish?.() ?? []) : []),
  ];
  if (attempt?.result) {
    const run = () => solo.open({ chart: attempt.chart.id, goal });
    actions.push({ label: say("Replay as practice"), run });
  } else if (attempt) {
    actions.push({ label: say("Keep solving"), run: () => solo.open({ continue: attempt.id }) });
  }
  return actions;
}

/**
 * For a board with no result from the server, or one whose code has not come.
 * @param {Table} table
 * @param {Action[]} ways
 */
function plainView({ play: { attempt, finished, history } }, ways) {
  const result = attempt?.result;
  const title = html`<h2 tabindex="-1">
    ${finished || result ? say("Solved") : say("Not finished")}
  </h2>`;
  if (attempt && !attempt.closed && !result)
    return html`${title}
      <p>${UNCONFIRMED}</p>`;
  const told = result ? resultFigures(result) : attempt && lateNotice(history.rules, attempt);
  return html`${title}${told ?? nothing}
    <div class="actions">${ways.map(actionButton)}</div>`;
}

/**
 * @param {Table} table
 * @param {Solo} solo
 * @param {{connection?: Connection, signal: AbortSignal, isNews: boolean}} showing
 */
async function showOutcome(table, solo, showing) {
  const { play, root } = table;
  const place = find(".outcome", root);
  const hadFocus = document.activeElement;
  // The result's code may be slow to come, and by then the player may be somewhere else.
  const focus = () => {
    const hasMovedOn = ![hadFocus, document.body].includes(document.activeElement);
    if (!hasMovedOn) find("h2", place).focus({ preventScroll: true });
  };
  root.removeAttribute("data-result");
  if (!play.over) return render(nothing, place);
  const ways = waysOn(table, solo);
  if (!play.attempt?.result) {
    render(plainView(table, ways), place);
    return focus();
  }
  try {
    results ??= await loadPart(import("./result.js"), "result.css");
  } finally {
    if (!showing.signal.aborted) {
      if (results) results.showResult(table, solo, ways, showing);
      else render(plainView(table, ways), place);
      focus();
    }
  }
}

/**
 * @param {Table} table
 * @param {Solo} solo
 * @param {Connection} [connection] Local play may have none.
 */
export function showResultWhenOver(table, solo, connection) {
  const { play, signal } = table;
  // A result that is opened again is not celebrated again.
  const isNews = !play.attempt?.result || play.attempt.result.pending;
  let shown = "";
  let showing = new AbortController();
  function update() {
    // A verdict, or a merge on another device, can change a result that is on show.
    const { ranked, held, pending } = play.attempt?.result ?? {};
    const ruling = play.attempt?.club_ruling?.held;
    const stage = play.over ? `over ${ranked} ${held} ${pending} ${ruling}` : "playing";
    if (stage === shown) return;
    shown = stage;
    showing.abort();
    showing = new AbortController();
    showingRefusal(() => showOutcome(table, solo, { connection, signal: showing.signal, isNews }));
  }
  update();
  play.on("change", update, signal);
  signal.addEventListener("abort", () => showing.abort());
}
