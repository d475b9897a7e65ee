/** What a player sees while they wait for a rival. */
import { formatClock, formatTime } from "../../shell/net/clock.js";
import { say } from "../../shell/say.js";
import { pressed } from "../../shell/ui/buttons.js";
import { nameWithEmblem } from "../../shell/ui/emblem.js";
import { sayView } from "../../shell/ui/say-view.js";
import { html, nothing } from "../../shell/ui/view.js";

/**
 * @import {Schemas} from "../../shell/net/types.js"
 * @typedef {Schemas["GhostOfferJson"]} Ghost
 *
 * @typedef {object} Wait
 * @property {string} puzzle Its game and size, in words.
 * @property {boolean} wasCalledOff
 * @property {number} waitedMs
 * @property {boolean} isLong
 * @property {Ghost | null} ghost
 * @property {boolean} unreachable
 */

export const CALLED_OFF = say(
  "Your rival cancelled before the start, so that race was called off and does not count. " +
    "You are back in the queue.",
);

/** @param {() => unknown} race */
const computerView = (race) =>
  html`<div id="computer" class="card stack">
    <h2>${say("Race the computer instead?")}</h2>
    <p>${say("Nobody has come yet. Three computer rivals near your level are ready now.")}</p>
    <p class="muted">
      ${say("That race changes no rating. You stay in the queue until you choose.")}
    </p>
    <div class="actions">
      <button type="button" class="button primary" @click=${pressed(race)}>
        ${say("Race the computer")}
      </button>
    </div>
  </div>`;

/**
 * @param {Ghost} ghost
 * @param {() => unknown} race
 */
function ghostView({ player, time_ms }, race) {
  const offer = sayView(
    "Nobody has come yet. <strong>{name}</strong> once finished in {time}, and you can race " +
      "that recording on the same puzzle.",
    { name: nameWithEmblem(player), time: formatTime(time_ms) },
  );
  return html`<div id="ghost" class="card stack">
    <h2>${say("Race a recording instead?")}</h2>
    <p>${offer}</p>
    <p class="muted">
      ${say("That race changes no rating. You stay in the queue until you choose.")}
    </p>
    <div class="actions">
      <button type="button" class="button primary" @click=${pressed(race)}>
        ${say("Race the recording")}
      </button>
    </div>
  </div>`;
}

/**
 * @param {Wait} wait
 * @param {Record<"cancel" | "raceGhost" | "raceComputer", () => unknown>} actions
 */
export const waitingView = (
  { puzzle, wasCalledOff, waitedMs, isLong, ghost, unreachable },
  actions,
) => html`
  <p class="kicker">${puzzle}</p>
  <h1 tabindex="-1">${say("Looking for a rival")}</h1>
  <p class="aside" ?hidden=${!wasCalledOff}>${CALLED_OFF}</p>
  <p id="waited" class="waiting" role="timer">${formatClock(waitedMs)}</p>
  <p class="muted">${say("The race starts by itself when someone comes. Keep this page open.")}</p>
  <div class="actions">
    <button type="button" class="button" @click=${pressed(actions.cancel)}>${say("Cancel")}</button>
  </div>
  <div class="stack" aria-live="polite">
    <p class="error" ?hidden=${!unreachable}>
      ${say("The server cannot be reached. Trying again.")}
    </p>
    ${ghost ? ghostView(ghost, actions.raceGhost) : isLong ? computerView(actions.raceComputer) : nothing}
  </div>
`;
