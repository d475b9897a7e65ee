/** Everyone's boards for those who watch, and the standings at the end. */
import { keepSolving, lateNotice } from "../../shell/play/late.js";
import { pressed } from "../../shell/ui/buttons.js";
import { verdictView } from "../../shell/ui/verdict.js";
import { html, nothing, render } from "../../shell/ui/view.js";
import { ordinal } from "../../shell/ui/words.js";
import { Sharing } from "../challenge/sharing.js";
import { closingView } from "./closing.js";
import { timeLeft } from "./countdown.js";
import { manageButton } from "./managing.js";
import { page } from "./page.js";
import { barrierView, phraseView } from "./phrases.js";
import { queueAddress } from "./quick-match.js";
import { rematchButton } from "./rematch.js";
import { ownReview } from "./review.js";
import { boardCards } from "./rivals.js";
import { seriesView } from "./series.js";
import { standingsTable } from "./standings.js";
import { endInWords, headline, offerInWords, ratedInWords, termsInWords } from "./words.js";

/**
 * @import {Game} from "../../shell/game.js"
 * @import {Room} from "./room.js"
 */

/** @param {Room} room */
function myPart({ race, me, hosting, contenders }) {
  if (race.state === "finished") {
    const rank = (me?.result && me.rank) || 0;
    const count = contenders.length;
    return rank > 1 && count > 2 ? `You came ${ordinal(rank)} of ${count}.` : "";
  }
  if (race.removed) return "";
  if (hosting) return "You are hosting.";
  return race.may_rematch ? "You are watching, and can join the rematch." : "You are watching.";
}

/**
 * A finish can be shared once the race is over, as nobody may open its puzzle before.
 * @param {Room} room
 * @param {Game} game
 */
function startSharing({ race: { state, my_attempt: attempt }, me, connection }, game) {
  if (state !== "finished" || !attempt || !me?.result) return null;
  const title = `${page.title} ${game.sizeInWords(attempt.chart.puzzle)}`;
  return new Sharing({ attempt, result: me.result, title, connection });
}

/**
 * @param {Room} room
 * @param {Game} game
 * @param {Sharing | null} sharing
 */
function resultsView(room, { rules }, sharing) {
  const { race, me } = room;
  const { code, my_attempt: attempt } = race;
  const wasRun = race.end_reason !== "called_off";
  const offer = offerInWords(room);
  const keep = pressed(() => attempt && keepSolving(rules, attempt, room.connection));
  const mayKeep = wasRun && attempt && !me?.result;
  return html`<div id="standings" class="stack">
    <h2 id="standings-title" class="unseen">Standings</h2>
    ${seriesView(room)} ${standingsTable(room)} ${attempt && lateNotice(rules, attempt, "race")}
    <p id="offer" ?hidden=${!offer.length}>${phraseView(room, offer)}</p>
    <div class="actions">
      ${rematchButton(room)}
      <button type="button" class="button" ?hidden=${!mayKeep} @click=${keep}>Keep solving</button>
      <a class="button" href="/r/${code}/replay" ?hidden=${!wasRun}>Replay</a>
    </div>
    <div class="links">
      <a href="/r/${code}/card.png?download=1" download ?hidden=${!wasRun}
        >Download the race's card</a
      >
      <a href=${queueAddress(race)} ?hidden=${race.kind !== "quick_match"}>Find another rival</a>
      <button type="button" data-leave>Leave</button>
    </div>
    ${verdictView(race.my_attempt)} ${ownReview(attempt, me?.result)}
    ${sharing ? html`<div id="race-sharing">${sharing.root}</div>` : nothing}
  </div>`;
}

/**
 * @param {Room} room
 * @param {Game} game
 * @returns {(section: HTMLElement) => void}
 */
export function gallery(room, game) {
  const cards = boardCards(room, game);
  /** @type {Sharing | null} */
  let sharing = null;

  return (section) => {
    const { race } = room;
    const left = timeLeft(room);
    sharing ??= startSharing(room, game);
    const view = html`
      <p class="kicker">${page.title} · ${termsInWords(race)} · Race ${race.code}</p>
      <h1 tabindex="-1">${phraseView(room, headline(room))}</h1>
      <p class="lead" ?hidden=${!left}>${left}</p>
      ${closingView(room)}
      <p class="muted">
        <strong class="ending">${endInWords(room)}</strong> ${myPart(room)} ${ratedInWords(race)}
      </p>
      ${barrierView(race)}
      <div class="columns">
        ${race.state === "finished" ? resultsView(room, game, sharing) : nothing}
        <ol class="rivals" aria-label="Boards">
          ${cards(room.order)}
        </ol>
      </div>
      <div class="links">
        ${manageButton(room)}
        <a href="/r/${race.code}/screen" target="_blank">Big screen</a>
      </div>
    `;
    render(view, section);
  };
}
