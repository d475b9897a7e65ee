/** Tells screen readers of arrivals, the start, lead changes and finishes, but not single moves. */
import { say } from "../../shell/say.js";
import { announce } from "../../shell/ui/messages.js";
import { playSound } from "../../shell/ui/sound.js";
import { headline, offerInWords, spoken } from "./headline.js";
import { endInWords } from "./words.js";

/**
 * @import {Racer, Result} from "../../shell/net/types.js"
 * @import {Room} from "./room.js"
 */

/** A close race changes leader with nearly every move. */
const LEAD_QUIET_MS = 8_000;
/** A page that opens or reconnects hears of the racers one by one, and not leader first. */
const CATCHING_UP_MS = 500;
/** @type {Record<string, string>} */
const STATES = {
  countdown: say("The race is about to start."),
  running: say("The race has started."),
};

/**
 * @param {Room} room
 * @param {Racer} racer
 * @param {Pick<Result, "time_ms" | "score">} result
 */
function finishInWords(room, racer, { time_ms, score }) {
  const [name, time] = [room.nameOf(racer), room.writeTime(time_ms)];
  if (room.race.mode === "score") {
    return racer === room.me
      ? say("You finished in {time}, with a score of {score}.", { time, score })
      : say("{name} finished in {time}, with a score of {score}.", { name, time, score });
  }
  return racer === room.me
    ? say("You finished in {time}.", { time })
    : say("{name} finished in {time}.", { name, time });
}

/** @param {Room} room */
export function commentate(room) {
  let before = room.race;
  let leader = "";
  let quietUntil = 0;
  let waiting = 0;
  let offered = spoken(room, offerInWords(room));

  room.on("race", () => {
    const { kind, state, players, host, removed, closes_at } = room.race;
    for (const racer of players) {
      const earlier = before.players.find(({ id }) => id === racer.id);
      if (!earlier) {
        const name = room.nameOf(racer);
        announce(racer === room.me ? say("You joined.") : say("{name} joined.", { name }));
      } else if (racer.result && !earlier.result) {
        announce(finishInWords(room, racer, racer.result));
        if (racer !== room.me) playSound("rival");
      }
    }
    if (state !== before.state) {
      const ending = endInWords(room) || say("The race is over.");
      announce(STATES[state] ?? `${ending} ${spoken(room, headline(room))}`);
    }
    if (room.isClosing && !before.closes_at) {
      announce(say("Everyone who is left is away. The race ends soon unless one comes back."));
    } else if (state === "running" && before.closes_at && !closes_at) {
      announce(say("A racer is back, so the race goes on."));
    }
    if (kind === "hosted" && host.id !== before.host.id) {
      const name = room.nameOf(host);
      announce(
        room.hosting ? say("You are now the host.") : say("{name} is now the host.", { name }),
      );
    }
    if (removed && !before.removed) announce(say("The host has removed you. You can still watch."));
    if (!removed && before.removed) announce(say("The host has let you back in."));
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
    const name = room.nameOf(first);
    announce(
      first === room.me ? say("You took the lead.") : say("{name} took the lead.", { name }),
    );
  }

  room.on("progress", () => {
    waiting ||= setTimeout(tellLead, Math.max(CATCHING_UP_MS, quietUntil - performance.now()));
  });
}
