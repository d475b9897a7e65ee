/** The offer of a rematch, which each player takes or leaves. */
import { ApiError } from "../../shell/net/api.js";
import { onPress } from "../../shell/ui/buttons.js";
import { fill, find, setText } from "../../shell/ui/dom.js";
import { offerInWords, rematchTitle } from "./words.js";

/** @import {Room} from "./room.js" */

/** @param {Room} room */
const isShutOut = ({ race, me, hosting }) => race.removed || (race.locked && !me && !hosting);

/** @param {Room} room */
function label(room) {
  const { rematch } = room.race;
  if (!rematch) return rematchTitle(room.race);
  if (rematch.players.some(({ id }) => room.isViewer(id))) return "Back to the rematch";
  return rematch.open && !isShutOut(room) ? "Join the rematch" : "Watch the rematch";
}

/**
 * Returns the rematch's code. Its own page says why, if there was no seat.
 * @param {Room} room
 */
async function take(room) {
  const { next, rematch } = room.race;
  if (next && (!rematch?.open || room.race.removed)) return next;
  try {
    return (await room.request("POST", "/rematch")).code;
  } catch (error) {
    if (next && error instanceof ApiError && [403, 409].includes(error.status)) return next;
    throw error;
  }
}

/** @param {Room} room */
export function offerRematch(room) {
  const button = onPress(find("#rematch"), async () => location.assign(`/r/${await take(room)}`));
  room.on("race", () => {
    const { next, end_reason } = room.race;
    button.hidden = !next && (isShutOut(room) || end_reason === "called_off");
    setText(button, label(room));
    fill(find("#offer"), ...offerInWords(room));
  });
}
