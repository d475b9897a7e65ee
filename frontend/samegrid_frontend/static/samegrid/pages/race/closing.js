/** The short wait for absent racers, which the host may cut short. */
import { ApiError } from "../../shell/net/api.js";
import { pressed } from "../../shell/ui/buttons.js";
import { html, nothing } from "../../shell/ui/view.js";
import { counted } from "../../shell/ui/words.js";
import { secondsLeft } from "./countdown.js";

/** @import {Room} from "./room.js" */

/** @param {Room} room */
const end = (room) =>
  room.request("POST", "/end").catch((error) => {
    // A racer came back or the wait ran out, and the page is about to show which.
    if (!(error instanceof ApiError && error.status === 409)) throw error;
  });

/** @param {Room} room */
export function closingView(room) {
  if (!room.isClosing) return nothing;
  const absent = room.race.players.filter(({ status }) => status === "away");
  const who =
    absent.length === 1
      ? html`<bdi>${room.nameOf(absent[0])}</bdi>, who is`
      : `${counted(absent.length, "racer")} who are`;
  const seconds = html`<strong>${secondsLeft(room)}&nbsp;s</strong>`;
  return html`<div class="closing">
    <p>Waiting for ${who} away. The race ends in ${seconds}.</p>
    <button
      type="button"
      class="button"
      ?hidden=${!room.hosting}
      @click=${pressed(() => end(room))}
    >
      End now
    </button>
  </div>`;
}
