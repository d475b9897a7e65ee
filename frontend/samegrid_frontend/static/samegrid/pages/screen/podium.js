/** The first three places, the finishers who follow them, and the way on. */
import { pressed } from "../../shell/ui/buttons.js";
import { html } from "../../shell/ui/view.js";
import { puzzleName } from "../race/page.js";
import { nameView, phraseView } from "../race/phrases.js";
import { seriesView } from "../race/series.js";
import { endInWords, headline, offerInWords, rematchTitle, termsInWords } from "../race/words.js";

/** @import {Room} from "../race/room.js" */

const STEPS = 3;
const MOST_FOLLOWING = 7;

/** @param {string} code */
const goTo = (code) => location.replace(`/r/${code}/screen`);

/**
 * The podium stays up whoever else takes the rematch.
 * @param {Room} room
 */
export function followRematch({ race: { next, rematch } }) {
  if (next && rematch && (rematch.host_came || !rematch.open)) goTo(next);
}

/** @param {Room} room */
const finishers = (room) =>
  room.order.flatMap((racer) => {
    const { rank, result, removed } = racer;
    if (!result || removed) return [];
    const score = room.race.mode === "score" ? `${result.score} · ` : "";
    return html`<li data-rank=${rank}>
      <span class="place">${rank}</span>
      ${nameView(room, racer)}
      <span class="figure">${score}${room.writeTime(result.time_ms)}</span>
    </li>`;
  });

/** @param {Room} room */
export function resultsView(room) {
  const { race } = room;
  const all = finishers(room);
  const following = all.slice(STEPS, STEPS + MOST_FOLLOWING);
  const rematch = pressed(async () => goTo((await room.request("POST", "/rematch")).code));
  return html`
    <div class="banner">
      <p>${puzzleName()}</p>
      <p>${termsInWords(race)}</p>
      <p>Race ${race.code}</p>
    </div>
    <h1 tabindex="-1">${phraseView(room, headline(room))}</h1>
    <p class="ending">
      ${endInWords(room)} <strong id="offer">${phraseView(room, offerInWords(room))}</strong>
    </p>
    <div class="floor">
      <ol id="podium" aria-label="Podium">
        ${all.slice(0, STEPS)}
      </ol>
      <ol id="following" aria-label="The next to finish" ?hidden=${!following.length}>
        ${following}
      </ol>
    </div>
    <div class="foot">
      ${seriesView(room)}
      <div class="links"><a href="/r/${race.code}/replay" target="_blank">Replay</a></div>
      <button type="button" class="button primary" ?hidden=${!race.hosting} @click=${rematch}>
        ${rematchTitle(race)}
      </button>
    </div>
  `;
}
