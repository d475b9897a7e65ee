/** The end of a race: who won, how it went, and the way on. The rest follows. */
import { isKeptFrom } from "../../shell/identity.js";
import { keepSolving, lateNotice } from "../../shell/play/late.js";
import { say } from "../../shell/say.js";
import { pressed } from "../../shell/ui/buttons.js";
import { notice } from "../../shell/ui/messages.js";
import { podium } from "../../shell/ui/podium.js";
import { share } from "../../shell/ui/share.js";
import { sharedLink } from "../../shell/ui/shared-links.js";
import { verdictView } from "../../shell/ui/verdict.js";
import { html, nothing } from "../../shell/ui/view.js";
import { Sharing } from "../challenge/sharing.js";
import { befriendingNode } from "./befriending.js";
import { offerInWords } from "./headline.js";
import { page } from "./page.js";
import { phraseView } from "./phrases.js";
import { racePlot } from "./plot.js";
import { stepsOf } from "./podium.js";
import { nextRivalAddress } from "./quick-match.js";
import { reactionsNode } from "./reactions.js";
import { rematchButton } from "./rematch.js";
import { ownReview } from "./review.js";
import { seriesView } from "./series.js";
import { standingsTable } from "./standings.js";
import { ratedInWords } from "./words.js";

/**
 * @import {Game} from "../../shell/game.js"
 * @import {Room} from "./room.js"
 */

/**
 * @param {Room} room
 * @param {Game} game
 */
function startSharing({ race: { my_attempt: attempt }, me, connection }, game) {
  if (!attempt || !me?.result || isKeptFrom("sharing")) return null;
  const title = `${page.title} ${game.sizeInWords(attempt.chart.puzzle)}`;
  return new Sharing({ attempt, result: me.result, title, connection });
}

/**
 * After a quick match the main way is to the next rival, unless this one asks for a rematch.
 * @param {Room} room
 * @param {Game} game
 */
function waysOn(room, { rules }) {
  const { race, me } = room;
  const { code, my_attempt: attempt } = race;
  const wasRun = race.end_reason !== "called_off";
  const offer = offerInWords(room);
  const keep = pressed(() => attempt && keepSolving(rules, attempt, room.connection));
  const mayKeep = wasRun && attempt && !me?.result;
  const shareResults = pressed(async () => {
    const link = sharedLink(race.url, { isOver: true });
    if (await share(say("See who won this race."), link)) notice(say("Link copied."));
  });
  const isQuick = race.kind === "quick_match";
  const movesOn = isQuick && !(me && race.rematch?.open && offer.length);
  const nextRival = html`<a
    class="button ${movesOn ? "primary" : ""}"
    href=${nextRivalAddress(race)}
    >${say("Next rival")}</a
  >`;
  return html`<div class="ways-on">
    <div class="actions">${isQuick ? nextRival : nothing}${rematchButton(room, !movesOn)}</div>
    <p id="offer" ?hidden=${!offer.length}>${phraseView(room, offer)}</p>
    <div class="links">
      <button type="button" ?hidden=${!mayKeep} @click=${keep}>${say("Keep solving")}</button>
      <a href="/r/${code}/replay" ?hidden=${!wasRun}>${say("noun::Replay")}</a>
      <a href=${sharedLink(`/r/${code}/card.png?download=1`)} download ?hidden=${!wasRun}
        >${say("Save the picture")}</a
      >
      <button type="button" ?hidden=${!wasRun || isKeptFrom("sharing")} @click=${shareResults}>
        ${say("Share the results")}
      </button>
      <button type="button" data-leave>${say("Leave")}</button>
    </div>
  </div>`;
}

/**
 * Makes the view.
 * @param {Room} room
 * @param {Game} game
 */
export function results(room, game) {
  const plot = racePlot(room);
  /** @type {Sharing | null} */
  let sharing = null;
  /** @type {Node[] | undefined} */
  let company;

  return () => {
    const { race, me } = room;
    const attempt = race.my_attempt;
    company ??= [befriendingNode(room), reactionsNode(room, "finished")];
    sharing ??= startSharing(room, game);
    return html`<div id="standings" class="columns">
      <div class="stack finale">
        ${podium(stepsOf(room))} ${plot()} ${attempt && lateNotice(game.rules, attempt, "race")}
        ${waysOn(room, game)} ${verdictView(attempt)} ${company}
      </div>
      <div class="stack">
        <h2 id="standings-title" class="unseen">${say("Standings")}</h2>
        ${seriesView(room)} ${standingsTable(room)}
        <p class="muted">${ratedInWords(race)}</p>
        ${ownReview(attempt, me?.result)}
        ${sharing ? html`<div id="race-sharing">${sharing.root}</div>` : nothing}
      </div>
    </div>`;
  };
}
