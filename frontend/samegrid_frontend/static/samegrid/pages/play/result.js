/** The result of playing alone, and the ways on from it. */
import { isKeptFrom } from "../../shell/identity.js";
import { api, unlessRefused } from "../../shell/net/api.js";
import { formatTime } from "../../shell/net/clock.js";
import { loadPart } from "../../shell/net/parts.js";
import { say } from "../../shell/say.js";
import { showingRefusal } from "../../shell/ui/buttons.js";
import { find } from "../../shell/ui/dom.js";
import { announce } from "../../shell/ui/messages.js";
import { render } from "../../shell/ui/view.js";
import { namedText } from "../challenge/versus.js";
import { mainAction } from "./headline.js";
import { levelOffer } from "./next.js";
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
 * @param {Action[]} actions The first is the main one, unless the server has another.
 * @param {{connection?: Connection, signal: AbortSignal, isNews: boolean}} showing
 */
export function showResult(table, solo, [next, ...rarer], { connection, signal, isNews }) {
  const { play, setting } = table;
  const place = find(".outcome", table.root);
  const { attempt } = play;
  const result = attempt?.result;
  if (!attempt || !result) return;
  /** @type {Aftermath} */
  const known = {};
  /** @param {Aftermath} news */
  const draw = (news) => {
    if (signal.aborted) return;
    const { panel, views, sharing, offer } = Object.assign(known, news);
    if (views && panel?.rivalry) known.rivalry ??= views.rivalryNode(panel.rivalry, signal);
    table.root.dataset.result = panel?.rivalry ? "rivalry" : "";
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
  announce(
    say("Solved in {time}, with a score of {score}.", {
      time: formatTime(result.time_ms),
      score: result.score,
    }),
  );
  askAftermath(attempt, result, draw);
  levelOffer(play, solo).then((offer) => draw({ offer }));
  showingRefusal(async () => {
    const views = await loadPart(
      import("./aftermath.js"),
      "review.css",
      "leaderboards.css",
      "friends.css",
    );
    if (signal.aborted) return;
    const finish = connection && { attempt, result, title: setting.title, connection, signal };
    const sharing = finish && !isKeptFrom("sharing") ? new views.Sharing(finish) : undefined;
    const ways = { open: solo.open.bind(solo), folded: true };
    const review = views.createReview(attempt, result, ways).root;
    draw({ views, review, sharing });
  });
}
