/** The seconds before the start and before the end, by the server's clock. */
import { formatClock, serverNow } from "../../shell/net/clock.js";
import { find, setText } from "../../shell/ui/dom.js";
import { playSound } from "../../shell/ui/sound.js";
import { setFields } from "./fields.js";

/** @import {Room} from "./room.js" */

const TICK_MS = 100;

/** @param {number | null} instant */
const secondsUntil = (instant) => Math.max(0, Math.ceil(((instant ?? 0) - serverNow()) / 1000));

/** @param {Room} room */
export function runCountdown(room) {
  const count = find("#count");

  function tick() {
    const { state, starts_at, ends_at, closes_at } = room.race;
    if (!Number.isFinite(serverNow())) return;
    const seconds = secondsUntil(starts_at);
    const text = String(seconds || "Go");
    if (state === "countdown" && count.textContent !== text) {
      setText(count, text);
      playSound(seconds ? "count" : "start");
    }
    const left = secondsUntil(closes_at ?? ends_at);
    setFields("left", state === "running" && !closes_at ? `${formatClock(left * 1000)} left` : "");
    setFields("closing", closes_at ? `${left}\u00a0s` : "");
  }

  room.on("race", tick);
  setInterval(tick, TICK_MS);
}
