/** What a race's page says first: who won, and who wants a rematch. */
import { say } from "../../shell/say.js";
import { countedView, sayView } from "../../shell/ui/say-view.js";
import { marginBetween } from "./margins.js";

/**
 * @import {Player} from "../../shell/net/types.js"
 * @import {Room} from "./room.js"
 * @typedef {NonNullable<ReturnType<typeof marginBetween>>} Margin
 */

/** @typedef {(string | Player)[]} Phrase Its players are kept apart, to be drawn or spoken. */

/** @param {unknown[]} parts Of a sentence whose only views are players. */
const phrase = (parts) => /** @type {Phrase} */ (parts);

/** @param {Partial<Margin>} margin */
function ownWin({ points, undos, time }) {
  if (points) return countedView("You win by {count} point", "You win by {count} points", points);
  if (undos) return countedView("You win by {count} undo", "You win by {count} undos", undos);
  return time ? sayView("You win by {time}", { time }) : sayView("You win");
}

/**
 * @param {Player} name
 * @param {Partial<Margin>} margin
 */
function winOf(name, { points, undos, time }) {
  if (points) {
    return countedView("{name} wins by {count} point", "{name} wins by {count} points", points, {
      name,
    });
  }
  if (undos) {
    return countedView("{name} wins by {count} undo", "{name} wins by {count} undos", undos, {
      name,
    });
  }
  return time ? sayView("{name} wins by {time}", { name, time }) : sayView("{name} wins", { name });
}

/** @type {(room: Room) => Phrase} */
export function headline(room) {
  const { state, players, series, end_reason, mode } = room.race;
  if (state !== "finished") return [say("The race is on")];
  if (end_reason === "called_off") return [say("The race was called off")];
  const champions = room.contenders.filter(({ id }) => series.winners.includes(id));
  const firsts = room.contenders.filter(({ rank, result }) => rank === 1 && result);
  const isSeriesOver = champions.length > 0;
  const [winner, tied] = isSeriesOver ? champions : firsts;
  if (!winner) {
    return [players.some(({ result }) => result) ? say("Nobody wins") : say("Nobody finished")];
  }
  if (tied) return [isSeriesOver ? say("The series is shared") : say("It is a tie")];
  const isOwn = winner === room.me;
  if (isSeriesOver) {
    if (isOwn) return [say("You win the series")];
    return phrase(sayView("{name} wins the series", { name: winner }));
  }
  const [first, second] = room.finishers;
  const margin = (second && marginBetween(mode, first.result, second.result)) ?? {};
  return phrase(isOwn ? ownWin(margin) : winOf(winner, margin));
}

/**
 * Who else has taken the offer of a rematch.
 * @param {Room} room
 * @returns {Phrase}
 */
export function offerInWords(room) {
  const { rematch } = room.race;
  if (!rematch) return [];
  if (!rematch.open) return [say("The rematch has started.")];
  const [name, ...others] = rematch.players.filter(({ id }) => !room.isViewer(id));
  if (!name) return rematch.host_came && !room.hosting ? [say("The host offers a rematch.")] : [];
  if (!others.length) return phrase(sayView("{name} wants a rematch.", { name }));
  return phrase(
    others.length === 1
      ? sayView("{name} and {other} want a rematch.", { name, other: others[0] })
      : countedView(
          "{name} and {count} other want a rematch.",
          "{name} and {count} others want a rematch.",
          others.length,
          { name },
        ),
  );
}

/** @type {(room: Room, parts: Phrase) => string} */
export const spoken = (room, parts) =>
  parts.map((part) => (typeof part === "string" ? part : room.nameOf(part))).join("");
