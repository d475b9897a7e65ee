/** Tells screen readers of arrivals, the start, lead changes and finishes, but not single moves. */
import { announce } from "../../shell/ui/messages.js";
import { playSound } from "../../shell/ui/sound.js";
import { endInWords, headline, offerInWords, spoken } from "./words.js";

/**
 * @import {Racer} from "../../shell/net/types.js"
 * @import {Room} from "./room.js"
 */

/** A close race changes leader with nearly every move. */
const LEAD_QUIET_MS = 8_000;
/** A page that opens or reconnects hears of the racers one by one, and not leader first. */
const CATCHING_UP_MS = 500;
/** @type {Record<string, string>} */
const STATES = {
  countdown: "The race is about to start.",
  running: "The race has started.",
};

/** @param {Room} room */
export function commentate(room) {
  let before = room.race;
  let leader = "";
  let quietUntil = 0;
  let waiting = 0;
  let offered = spoken(room, offerInWords(room));
  const who = (/** @type {Racer} */ racer) => (racer === room.me ? "You" : room.nameOf(racer));

  room.on("race", () => {
    const { kind, state, players, host, mode, removed, closes_at } = room.race;
    for (const racer of players) {
      const earlier = before.players.find(({ id }) => id === racer.id);
      if (!earlier) announce(`${who(racer)} joined.`);
      else if (racer.result && !earlier.result) {
        const score = mode === "score" ? `, with ${racer.result.score}` : "";
        announce(`${who(racer)} finished in ${room.writeTime(racer.result.time_ms)}${score}.`);
        if (racer !== room.me) playSound("rival");
      }
    }
    if (state !== before.state) {
      const ending = endInWords(room) || "The race is over.";
      announce(STATES[state] ?? `${ending} ${spoken(room, headline(room))}.`);
    }
    if (room.isClosing && !before.closes_at) {
      announce("Only absent racers are left. The race ends soon unless one comes back.");
    } else if (state === "running" && before.closes_at && !closes_at) {
      announce("A racer is back, so the race goes on.");
    }
    if (kind === "hosted" && host.id !== before.host.id) {
      announce(room.hosting ? "You are now the host." : `${room.nameOf(host)} is now the host.`);
    }
    if (removed && !before.removed) announce("The host has removed you. You can still watch.");
    if (!removed && before.removed) announce("The host has let you back in.");
    const offer = spoken(room, offerInWords(room));
    if (offer && offer !== offered) announce(offer);
    offered = offer;
    before = room.race;
  });

  function tellLead() {
    waiting = 0;
    const [first, second] = room.order;
    if (!second || first.result || first.id === leader) return;
    if (room.race.state !== "running" || room.compare(first, second) === 0) return;
    leader = first.id;
    quietUntil = performance.now() + LEAD_QUIET_MS;
    announce(`${who(first)} took the lead.`);
  }

  room.on("progress", () => {
    waiting ||= setTimeout(tellLead, Math.max(CATCHING_UP_MS, quietUntil - performance.now()));
  });
}
