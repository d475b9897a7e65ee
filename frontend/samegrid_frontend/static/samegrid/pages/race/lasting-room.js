/** Keeping a lobby as a room whose link works every time, and closing it again. */
import { api } from "../../shell/net/api.js";
import { say } from "../../shell/say.js";
import { pressed } from "../../shell/ui/buttons.js";
import { ask } from "../../shell/ui/dialogs.js";
import { html, nothing } from "../../shell/ui/view.js";

/** @import {Room} from "./room.js" */

const KEEP = {
  title: say("Keep this room?"),
  text: say(
    "You get one link and one code that work every time. They lead to the race that is " +
      "on, or open a new waiting room with these settings, even when you are away.",
  ),
  confirm: say("Keep it"),
};
const CLOSE = {
  title: say("Close this room?"),
  text: say("Its link and code will stop working. This race goes on, under a link of its own."),
  confirm: say("Close the room"),
};

/** @param {Room} room */
export function lastingRoomView(room) {
  const lasting = room.race.room;
  if (!lasting && !room.hosting) return nothing;
  const keep = async () => (await ask(KEEP)) && room.request("POST", "/room");
  const close = async () => (await ask(CLOSE)) && api("DELETE", `rooms/${lasting?.code}`);
  return html`<div class="lasting">
    <p class="muted">
      ${lasting ? say("This link and code work every time.") : say("Do you race together often?")}
    </p>
    <div class="links" ?hidden=${lasting && !lasting.keeping}>
      <button type="button" @click=${pressed(lasting ? close : keep)}>
        ${lasting ? say("Close this room") : say("Keep this room")}
      </button>
    </div>
  </div>`;
}
