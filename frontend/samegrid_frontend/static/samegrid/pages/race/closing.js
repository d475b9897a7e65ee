/** The short wait for absent racers, which the host may cut short. */
import { ApiError } from "../../shell/net/api.js";
import { onPress } from "../../shell/ui/buttons.js";
import { el, fill } from "../../shell/ui/dom.js";
import { counted } from "../../shell/ui/words.js";

/** @import {Room} from "./room.js" */

/** @param {Room} room */
function awaited(room) {
  const absent = room.race.players.filter(({ status }) => status === "away");
  return absent.length === 1
    ? ["Waiting for ", el("bdi", {}, room.nameOf(absent[0])), ", who is away."]
    : [`Waiting for ${counted(absent.length, "racer")} who are away.`];
}

/**
 * A notice that shows itself during the wait. The countdown fills in its seconds.
 * @param {Room} room
 */
export function closingNotice(room) {
  const who = el("span");
  const when = el("span", {}, "The race ends in ", el("strong", { "data-field": "closing" }), ".");
  const end = onPress(el("button", { type: "button", class: "button" }, "End now"), () =>
    room.request("POST", "/end").catch((error) => {
      // A racer came back or the wait ran out, and the page is about to show which.
      if (!(error instanceof ApiError && error.status === 409)) throw error;
    }),
  );
  const element = el("div", { class: "closing" }, el("p", {}, who, " ", when), end);

  function draw() {
    element.hidden = !room.isClosing;
    end.hidden = !room.hosting;
    if (room.isClosing) fill(who, ...awaited(room));
  }
  room.on("race", draw);
  draw();
  return element;
}
