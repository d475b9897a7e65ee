/** The offer of a rematch, which each player takes or leaves. */
import { ApiError } from "../../shell/net/api.js";
import { say } from "../../shell/say.js";
import { pressed } from "../../shell/ui/buttons.js";
import { html, nothing } from "../../shell/ui/view.js";
import { rematchTitle } from "./words.js";

/** @import {Room} from "./room.js" */

/** @param {Room} room */
function label(room) {
  const { rematch, may_rematch } = room.race;
  if (!rematch) return rematchTitle(room.race);
  if (rematch.players.some(({ id }) => room.isViewer(id))) return say("Back to the rematch");
  return may_rematch ? say("Join the rematch") : say("Watch the rematch");
}

/**
 * Returns the rematch's code. Its own page says why, if there was no seat.
 * @param {Room} room
 */
async function take(room) {
  const { next, may_rematch } = room.race;
  if (next && !may_rematch) return next;
  try {
    return (await room.request("POST", "/rematch")).code;
  } catch (error) {
    if (next && error instanceof ApiError && [403, 409].includes(error.status)) return next;
    throw error;
  }
}

/**
 * @param {Room} room
 * @param {boolean} isMain
 */
export function rematchButton(room, isMain) {
  const { next, may_rematch, end_reason } = room.race;
  if (!next && (!may_rematch || end_reason === "called_off")) return nothing;
  const go = pressed(async () => location.assign(`/r/${await take(room)}`));
  return html`<button
    id="rematch"
    type="button"
    class="button ${isMain ? "primary" : ""}"
    @click=${go}
  >
    ${label(room)}
  </button>`;
}
