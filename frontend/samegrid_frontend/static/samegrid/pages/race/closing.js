/** The short wait for absent racers, which the host may cut short. */
import { ApiError } from "../../shell/net/api.js";
import { counted, say } from "../../shell/say.js";
import { pressed } from "../../shell/ui/buttons.js";
import { sayView } from "../../shell/ui/say-view.js";
import { html, nothing } from "../../shell/ui/view.js";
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
  const waiting =
    absent.length === 1
      ? sayView("Waiting for {name}, who is away.", {
          name: html`<bdi>${room.nameOf(absent[0])}</bdi>`,
        })
      : counted(
          "Waiting for {count} racer who is away.",
          "Waiting for {count} racers who are away.",
          absent.length,
        );
  const seconds = secondsLeft(room);
  const ending = sayView("The race ends in <strong>{seconds}\u00a0s</strong>.", { seconds });
  return html`<div class="closing">
    <p>${waiting} ${ending}</p>
    <button
      type="button"
      class="button"
      ?hidden=${!room.hosting}
      @click=${pressed(() => end(room))}
    >
      ${say("End now")}
    </button>
  </div>`;
}
