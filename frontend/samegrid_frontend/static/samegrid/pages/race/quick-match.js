/** What a race between strangers has in place of a host's lobby. */
import { serverNow } from "../../shell/net/clock.js";
import { say } from "../../shell/say.js";
import { pressed } from "../../shell/ui/buttons.js";
import { html, render } from "../../shell/ui/view.js";
import { puzzleName } from "./page.js";
import { seriesView } from "./series.js";
import { ratedInWords, termsInWords } from "./words.js";

/**
 * @import {Race} from "../../shell/net/types.js"
 * @import {Room} from "./room.js"
 */

/** Whoever opens a called-off race later than this after its start is only looking at it. */
const JUST_NOW_MS = 10_000;

/** @param {Race} race */
const queueAddress = ({ game, size }) => `/quick?game=${game}&size=${size}`;

/**
 * The queue, with no form to fill in.
 * @param {Race} race
 */
export const nextRivalAddress = (race) => `${queueAddress(race)}#next`;

/** @param {Room} room */
function wasStoodUp({ race, me }) {
  const isRecent = serverNow() < (race.starts_at ?? 0) + JUST_NOW_MS;
  return race.end_reason === "called_off" && isRecent && me && me.status !== "resigned";
}

/** @param {Room} room */
function seatedView(room) {
  const findAnother = pressed(async () => {
    await room.request("POST", "/leave");
    location.assign(nextRivalAddress(room.race));
  });
  return html`
    <p class="lead">
      ${say("Waiting for your rival. The race starts by itself when they take the rematch, so keep " + "this page open.")}
    </p>
    <div class="actions">
      <button type="button" class="button" @click=${findAnother}>
        ${say("Find another rival")}
      </button>
      <button type="button" class="button" data-dialog="rules">${say("Rules")}</button>
      <button type="button" class="button" data-leave>${say("Leave")}</button>
    </div>
  `;
}

/** @param {Room} room */
const watchingView = ({ race }) => html`
  <p class="lead">
    ${say("This rematch is for the two racers of a quick match, and starts by itself when both have " + "taken it. Each takes it from their standings. Anyone else can watch.")}
  </p>
  <div class="links"><a href=${queueAddress(race)}>${say("Find a quick match")}</a></div>
`;

/** @param {Room} room */
const lobbyView = (room) => html`
  <p class="kicker">${puzzleName()} · ${termsInWords(room.race)}</p>
  <h1 tabindex="-1">${say("Rematch")}</h1>
  ${room.me ? seatedView(room) : watchingView(room)} ${seriesView(room)}
  <p class="aside">${ratedInWords(room.race)}</p>
`;

/**
 * @param {Room} room
 * @returns {(section: HTMLElement) => void}
 */
export function quickLobby(room) {
  room.on("race", () => {
    if (wasStoodUp(room)) location.replace(`${queueAddress(room.race)}#called-off`);
  });
  return (section) => render(lobbyView(room), section);
}
