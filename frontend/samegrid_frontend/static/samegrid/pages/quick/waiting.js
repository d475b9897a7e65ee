/** What a player sees while they wait for a rival. */
import { formatClock, formatTime } from "../../shell/net/clock.js";
import { pressed } from "../../shell/ui/buttons.js";
import { emblem } from "../../shell/ui/emblem.js";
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

export const CALLED_OFF =
  "Your rival cancelled before the start, so that race was called off and does not count. " +
  "You are back in the queue.";

/** @param {() => unknown} race */
const computerView = (race) =>
  html`<div id="computer" class="card stack">
    <h2>Race the computer instead?</h2>
    <p>Nobody has come yet. Three computer rivals near your level are ready now.</p>
    <p class="muted">That race changes no rating. You stay in the queue until you choose.</p>
    <div class="actions">
      <button type="button" class="button primary" @click=${pressed(race)}>
        Race the computer
      </button>
    </div>
  </div>`;

/**
 * @param {Ghost} ghost
 * @param {() => unknown} race
 */
const ghostView = ({ player, time_ms }, race) =>
  html`<div id="ghost" class="card stack">
    <h2>Race a ghost instead?</h2>
    <p>
      Nobody has come yet. <strong>${emblem(player)}<bdi>${player.name}</bdi></strong> once finished
      in ${formatTime(time_ms)}, and you can race that recording on the same puzzle.
    </p>
    <p class="muted">
      A ghost is not a live player, so the race is unrated. You stay in the queue until you choose.
    </p>
    <div class="actions">
      <button type="button" class="button primary" @click=${pressed(race)}>Race the ghost</button>
    </div>
  </div>`;

/**
 * @param {Wait} wait
 * @param {Record<"cancel" | "raceGhost" | "raceComputer", () => unknown>} actions
 */
export const waitingView = (
  { puzzle, wasCalledOff, waitedMs, isLong, ghost, unreachable },
  actions,
) => html`
  <p class="kicker">${puzzle}</p>
  <h1 tabindex="-1">Looking for a rival</h1>
  <p class="aside" ?hidden=${!wasCalledOff}>${CALLED_OFF}</p>
  <p id="waited" class="waiting" role="timer">${formatClock(waitedMs)}</p>
  <p class="muted">The race starts by itself when someone comes. Keep this page open.</p>
  <div class="actions">
    <button type="button" class="button" @click=${pressed(actions.cancel)}>Cancel</button>
  </div>
  <div class="stack" aria-live="polite">
    <p class="error" ?hidden=${!unreachable}>The server cannot be reached. Trying again.</p>
    ${ghost ? ghostView(ghost, actions.raceGhost) : isLong ? computerView(actions.raceComputer) : nothing}
  </div>
`;
