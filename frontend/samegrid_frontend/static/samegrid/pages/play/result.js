/** The result of playing alone, and the ways on from it. */
import { isKeptFrom } from "../../shell/identity.js";
import { api, unlessRefused } from "../../shell/net/api.js";
import { formatTime } from "../../shell/net/clock.js";
import { loadPart } from "../../shell/net/parts.js";
import { lateNotice } from "../../shell/play/late.js";
import { actionButton, showingRefusal } from "../../shell/ui/buttons.js";
import { find } from "../../shell/ui/dom.js";
import { announce } from "../../shell/ui/messages.js";
import { UNCONFIRMED } from "../../shell/ui/outcome.js";
import { html, nothing, render } from "../../shell/ui/view.js";
import { namedText } from "../challenge/versus.js";
import { mainAction } from "./headline.js";
import { clubActions, levelOffer, openNext } from "./next.js";
import { counts, resultView } from "./result-view.js";

/**
 * @import {Connection} from "../../shell/net/connection.js"
 * @import {Attempt, Result} from "../../shell/net/types.js"
 * @import {Solo, Table} from "../../shell/play/table.js"
 * @import {Action} from "../../shell/ui/buttons.js"
 * @import {Aftermath} from "./result-view.js"
 */

/** For a finish with no news to it. */
const FEW_PIECES = 12;

/**
 * The first is the main one, unless the server has another.
 * @param {Table} table
 * @param {Solo} solo
 * @returns {Action[]}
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
  return actions;
}

/**
 * For a board that is over with no result from the server.
 * @param {Table} table
 * @param {Solo} solo
 */
function resultlessView(table, solo) {
  const { attempt, finished, history } = table.play;
  const title = html`<h2 tabindex="-1">${finished ? "Solved" : "Not finished"}</h2>`;
  if (attempt && !attempt.closed)
    return html`${title}
      <p>${UNCONFIRMED}</p>`;
  const late = attempt && lateNotice(history.rules, attempt);
  return html`${title}${late ?? nothing}
    <div class="actions">${waysOn(table, solo).map(actionButton)}</div>`;
}

/**
 * @param {Attempt} attempt
 * @param {Result} result
 * @param {(news: Aftermath) => void} learn
 */
function askAftermath({ id, chart, goal }, result, learn) {
  unlessRefused(api("GET", `panels/result/${id}`)).then((panel) => learn({ panel }));
  unlessRefused(api("GET", `attempts/${id}/daily`)).then((ofDaily) => learn({ ofDaily }));
  if (!counts(result)) return;
  const asked = api("GET", `charts/${chart.id}/leaderboard?page_size=1&goal=${goal}`);
  unlessRefused(asked).then((leaderboard) => learn({ leaderboard }));
}

/**
 * @param {Result} result
 * @param {Aftermath} known
 * @param {HTMLElement} place
 */
function celebrateFinish({ held, pending }, { panel, views }, place) {
  if (held || pending) return;
  views?.celebrate(find("h2", place), panel?.headline.celebrates ? undefined : FEW_PIECES);
}

/**
 * @param {Table} table
 * @param {Solo} solo
 * @param {{connection?: Connection, signal: AbortSignal, isNews: boolean}} showing
 */
function showOutcome(table, solo, { connection, signal, isNews }) {
  const { play, setting } = table;
  const place = find(".outcome", table.root);
  const { attempt } = play;
  const result = attempt?.result;
  table.root.toggleAttribute("data-result", Boolean(result));
  if (!play.over) return render(nothing, place);
  if (!result) return render(resultlessView(table, solo), place);

  const [next, ...rarer] = waysOn(table, solo);
  /** @type {Aftermath} */
  const known = {};
  /** @param {Aftermath} news */
  const draw = (news) => {
    if (signal.aborted) return;
    const { panel, views, sharing, offer } = Object.assign(known, news);
    const main = panel && mainAction(panel.headline, solo, sharing);
    const first = main ?? (offer?.up ? offer : null);
    const rest = offer && offer !== first ? [offer, ...rarer] : rarer;
    render(resultView(attempt, result, known, [first ? [first, next] : [next], rest]), place);
    if (news.panel?.headline.detail.text) {
      const { title, detail } = news.panel.headline;
      announce(`${namedText(title)}. ${namedText(detail)}`);
    }
    if (isNews && panel && views && (news.panel || news.views)) {
      celebrateFinish(result, known, place);
    }
  };
  draw({});
  announce(`Solved in ${formatTime(result.time_ms)}, with a score of ${result.score}.`);
  askAftermath(attempt, result, draw);
  levelOffer(play, solo).then((offer) => draw({ offer }));
  showingRefusal(async () => {
    const views = await loadPart(import("./aftermath.js"), "review.css", "leaderboards.css");
    if (signal.aborted) return;
    const finish = connection && { attempt, result, title: setting.title, connection, signal };
    const sharing = finish && !isKeptFrom("sharing") ? new views.Sharing(finish) : undefined;
    const ways = { open: solo.open.bind(solo), folded: true };
    const review = views.createReview(attempt, result, ways).root;
    draw({ views, review, sharing });
  });
}

/**
 * @param {Table} table
 * @param {Solo} solo
 * @param {Connection} [connection] Local play may have none.
 */
export function showResultWhenOver(table, solo, connection) {
  const { play, root, signal } = table;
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
    showOutcome(table, solo, { connection, signal: showing.signal, isNews });
    if (play.over) find(".outcome h2", root).focus({ preventScroll: true });
  }
  update();
  play.on("change", update, signal);
  signal.addEventListener("abort", () => showing.abort());
}
