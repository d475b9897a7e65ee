/** Tells screen readers of arrivals, the start, lead changes and finishes, but not single moves. */
import { formatTime } from "../../shell/net/clock.js";
import { announce } from "../../shell/ui/messages.js";
import { playSound } from "../../shell/ui/sound.js";

/**
 * @import {Racer} from "../../shell/net/types.js"
 * @import {Room} from "./room.js"
 */

/** A close race changes leader with nearly every move. */
const LEAD_QUIET_MS = 8_000;
/** @type {Record<string, string>} */
const STATES = {
  countdown: "The race is about to start.",
  running: "The race has started.",
  finished: "The race is over.",
};

/** @param {Room} room */
export function commentate(room) {
  let before = room.race;
  let leader = "";
  let quietUntil = 0;
  const who = (/** @type {Racer} */ racer) => (racer === room.me ? "You" : room.nameOf(racer));

  room.on("race", () => {
    const { state, players, next } = room.race;
    for (const racer of players) {
      const earlier = before.players.find(({ id }) => id === racer.id);
      if (!earlier) announce(`${who(racer)} joined.`);
      else if (racer.result && !earlier.result) {
        announce(`${who(racer)} finished in ${formatTime(racer.result.time_ms)}.`);
        if (racer !== room.me) playSound("rival");
      }
    }
    if (state !== before.state) announce(STATES[state]);
    if (next && !before.next) announce("A rematch is ready to join.");
    before = room.race;
  });

  room.on("progress", () => {
    const [first, second] = room.order;
    if (!second || first.result || first.id === leader || performance.now() < quietUntil) return;
    if (room.race.state !== "running" || room.filled(first) <= room.filled(second)) return;
    leader = first.id;
    quietUntil = performance.now() + LEAD_QUIET_MS;
    announce(`${who(first)} took the lead.`);
  });
}
