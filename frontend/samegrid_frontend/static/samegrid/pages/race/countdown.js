/** The seconds before the start and before the end, by the server's clock. */
import { formatClock, serverNow } from "../../shell/net/clock.js";
import { say } from "../../shell/say.js";
import { playSound } from "../../shell/ui/sound.js";
import { html } from "../../shell/ui/view.js";
import { termsInWords } from "./words.js";

/** @import {Room} from "./room.js" */

const TICK_MS = 100;

/**
 * Until the start, or until the end once it has started. Null while nothing is counted.
 * @param {Room} room
 */
export function secondsLeft({ race: { state, starts_at, ends_at, closes_at } }) {
  const due = state === "countdown" ? starts_at : state === "running" && (closes_at ?? ends_at);
  const left = due ? Math.ceil((due - serverNow()) / 1000) : NaN;
  return Number.isFinite(left) ? Math.max(0, left) : null;
}

/** @param {Room} room */
export function timeLeft(room) {
  const seconds = secondsLeft(room);
  if (seconds === null || room.isClosing) return "";
  return say("{time} left", { time: formatClock(seconds * 1000) });
}

/** @param {Room} room */
export function countdownView(room) {
  const seconds = secondsLeft(room);
  return html`
    <h1 tabindex="-1">${say("Get ready")}</h1>
    <p id="count" aria-hidden="true">${seconds === 0 ? say("countdown::Go") : seconds}</p>
    <p class="lead">${termsInWords(room.race)}</p>
  `;
}

/**
 * Makes the room emit "second" as each one passes, and sounds those of the countdown.
 * @param {Room} room
 */
export function countSeconds(room) {
  /** @type {number | null} */
  let last = null;
  let ticking = 0;

  function tick() {
    const seconds = secondsLeft(room);
    if (seconds === last) return;
    last = seconds;
    if (room.race.state === "countdown") playSound(seconds ? "count" : "start");
    room.emit("second");
  }

  room.on("race", () => {
    ticking ||= setInterval(tick, TICK_MS);
    tick();
  });
}
