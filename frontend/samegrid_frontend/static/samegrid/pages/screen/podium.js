/** The first three places, the finishers who follow them, the plot, and the way on. */
import { say } from "../../shell/say.js";
import { pressed } from "../../shell/ui/buttons.js";
import { emblem } from "../../shell/ui/emblem.js";
import { podium, PODIUM_STEPS } from "../../shell/ui/podium.js";
import { html } from "../../shell/ui/view.js";
import { headline, offerInWords } from "../race/headline.js";
import { manageButton } from "../race/managing.js";
import { puzzleName } from "../race/page.js";
import { phraseView } from "../race/phrases.js";
import { stepsOf } from "../race/podium.js";
import { seriesView } from "../race/series.js";
import { endInWords, rematchTitle, termsInWords } from "../race/words.js";

/**
 * @import {Step} from "../../shell/ui/podium.js"
 * @import {Room} from "../race/room.js"
 */

const MOST_FOLLOWING = 5;

/** @param {string} code */
const goTo = (code) => location.replace(`/r/${code}/screen`);

/**
 * The podium stays up whoever else takes the rematch.
 * @param {Room} room
 */
export function followRematch({ race: { next, rematch } }) {
  if (next && rematch && (rematch.host_came || !rematch.open)) goTo(next);
}

/** @param {Step} step */
const followerView = ({ rank, player, name, figure, margin }) =>
  html`<li>
    <span class="place">${rank}</span>
    <span class="racer">${emblem(player)}${name}</span>
    <span class="figure">${margin ?? figure}</span>
  </li>`;

/**
 * @param {Room} room
 * @param {() => unknown} plot
 */
export function resultsView(room, plot) {
  const { race } = room;
  const steps = stepsOf(room);
  const following = steps.slice(PODIUM_STEPS, PODIUM_STEPS + MOST_FOLLOWING);
  const rematch = pressed(async () => goTo((await room.request("POST", "/rematch")).code));
  return html`
    <div class="banner">
      <p>${puzzleName()}</p>
      <p>${termsInWords(race)}</p>
      <p>
        ${race.room ? say("Room {code}", { code: race.room.code }) : say("noun::Race {code}", { code: race.code })}
      </p>
    </div>
    <h1 tabindex="-1">${phraseView(room, headline(room))}</h1>
    <p class="ending">
      ${endInWords(room)} <strong id="offer">${phraseView(room, offerInWords(room))}</strong>
    </p>
    <div class="floor">
      <div id="podium">${podium(steps)}</div>
      <div class="aftermath" ?hidden=${!steps.length}>
        ${plot()}
        <ol id="following" aria-label=${say("The next to finish")} ?hidden=${!following.length}>
          ${following.map(followerView)}
        </ol>
      </div>
    </div>
    <div class="foot">
      ${seriesView(room)}
      <div class="links">
        ${manageButton(room)}<a href="/r/${race.code}/replay" target="_blank"
          >${say("noun::Replay")}</a
        >
      </div>
      <button type="button" class="button primary" ?hidden=${!race.hosting} @click=${rematch}>
        ${rematchTitle(race)}
      </button>
    </div>
  `;
}
