/** Racers as cards, in order. */
import { html, repeat } from "../../shell/ui/view.js";
import { rivalCard } from "./card.js";
import { nameView } from "./phrases.js";
import { stateInBrief, stateInWords } from "./words.js";

/**
 * @import {Game, Mini, Seen} from "../../shell/game.js"
 * @import {Racer} from "../../shell/net/types.js"
 * @import {Room} from "./room.js"
 */

/** @param {Racer} racer */
const statusOf = ({ removed, status }) => (removed ? "resigned" : status);

/**
 * Cards with a place and one figure, and no board.
 * @param {Room} room
 */
export const briefCards = (room) =>
  repeat(
    room.order,
    ({ id }) => id,
    (racer) => {
      const place = racer.removed ? "–" : room.placeOf(racer);
      return rivalCard({
        mini: null,
        heading: html`<span class="place">${place}</span>${nameView(room, racer)}`,
        words: stateInBrief(room, racer),
        colour: racer.emblem.colour,
        progress: room.progress.get(racer.id),
        status: statusOf(racer),
      });
    },
  );

/**
 * Makes the view of one list of cards with boards. Games draw those, so each is kept.
 * @param {Room} room
 * @param {Game} game
 */
export function boardCards(room, game) {
  /** @type {Map<string, Seen & {mini: Mini, puzzle: unknown}>} */
  const drawn = new Map();

  /** @param {Racer} racer */
  function card(racer) {
    const { puzzle, race } = room;
    const progress = room.progress.get(racer.id) ?? null;
    const own = racer === room.me ? race.my_attempt?.board : null;
    const board = own ?? room.boards.get(racer.id) ?? null;
    const last = drawn.get(racer.id);
    const mini = last && last.puzzle === puzzle ? last.mini : game.mini(race.size, puzzle);
    if (mini !== last?.mini || progress !== last.progress || board !== last.board) {
      mini.draw({ progress, board });
      drawn.set(racer.id, { mini, puzzle, progress, board });
    }
    const heading = nameView(room, racer);
    const words = stateInWords(room, racer);
    const { colour } = racer.emblem;
    return rivalCard({ mini, heading, words, colour, progress, status: statusOf(racer) });
  }

  return (/** @type {Racer[]} */ racers) => repeat(racers, ({ id }) => id, card);
}
