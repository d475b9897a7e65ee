/** What a race between strangers has in place of a host's lobby. */
import { serverNow } from "../../shell/net/clock.js";
import { onPress } from "../../shell/ui/buttons.js";
import { find } from "../../shell/ui/dom.js";

/** @import {Room} from "./room.js" */

/** Whoever opens a called-off race later than this after its start is only looking at it. */
const JUST_NOW_MS = 10_000;

/** @param {Room} room */
function wasStoodUp({ race, me }) {
  const isRecent = serverNow() < (race.starts_at ?? 0) + JUST_NOW_MS;
  return race.end_reason === "called_off" && isRecent && me && me.status !== "resigned";
}

/** @param {Room} room */
export function setUpQuickMatch(room) {
  const queue = `/quick?game=${room.race.game}&size=${room.race.size}`;
  onPress(find("#another-rival"), async () => {
    await room.request("POST", "/leave");
    location.assign(queue);
  });
  room.on("race", () => {
    if (wasStoodUp(room)) location.replace(`${queue}#called-off`);
    find("#awaiting-rival").hidden = !room.me;
    find("#awaiting-both").hidden = Boolean(room.me);
  });
}
