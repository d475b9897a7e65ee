/** Saying that one is ready, and how many have. It tells the host, and holds nothing up. */
import { say } from "../../shell/say.js";
import { pressed } from "../../shell/ui/buttons.js";
import { html, nothing } from "../../shell/ui/view.js";

/**
 * @import {Race} from "../../shell/net/types.js"
 * @import {Room} from "./room.js"
 */

/**
 * The host has Start in its place.
 * @param {Room} room
 */
export function readyButton(room) {
  const { me, hosting } = room;
  if (!me || hosting) return nothing;
  const toggle = pressed(() => room.request("POST", "/ready", { ready: !me.ready }));
  const classes = me.ready ? "button" : "button primary";
  return html`<button
    id="ready"
    type="button"
    class=${classes}
    aria-pressed=${me.ready}
    data-meaning=${me.ready}
    @click=${toggle}
  >
    ${say("Ready")}
  </button>`;
}

/**
 * Of the people whom the host waits for. Empty if there are none.
 * @param {Race} race
 */
export function readyInWords({ players, host }) {
  const guests = players.filter(({ id, pacer }) => id !== host.id && !pacer);
  const ready = guests.filter((racer) => racer.ready && racer.status === "present").length;
  if (!guests.length) return "";
  if (ready === guests.length) return say("Everyone is ready.");
  return say("Ready: {ready} of {total}.", { ready, total: guests.length });
}
