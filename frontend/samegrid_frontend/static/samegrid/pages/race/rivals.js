/** Racers as small live boards, in order. */
import { el, setText } from "../../shell/ui/dom.js";
import { rivalCard } from "./card.js";
import { stateInBrief, stateInWords } from "./words.js";

/**
 * @import {Game} from "../../shell/game.js"
 * @import {Racer} from "../../shell/net/types.js"
 * @import {Room} from "./room.js"
 */

/**
 * @param {Room} room
 * @param {Game} game
 * @param {boolean} brief
 */
function createCard(room, game, brief) {
  const mini = brief ? null : game.mini(room.race.size, room.puzzle);
  const place = el("span", { class: "place" });
  const name = el("bdi");
  const card = mini ? rivalCard(mini, name) : rivalCard(null, place, name);
  let drawn = "";

  /** @param {Racer} racer */
  function draw(racer) {
    const progress = room.progress.get(racer.id) ?? null;
    const own = racer === room.me ? room.race.my_attempt?.board : null;
    const seen = { progress, board: own ?? room.boards.get(racer.id) ?? null };
    if (brief) setText(place, racer.removed ? "–" : room.placeOf(racer));
    const now = JSON.stringify([racer, seen, room.race.version, room.caughtUp]);
    if (now === drawn) return;
    drawn = now;
    setText(name, room.nameOf(racer));
    const words = (brief ? stateInBrief : stateInWords)(room, racer);
    card.draw(seen, words, racer.removed ? "resigned" : racer.result ? "finished" : racer.status);
  }

  return { element: card.element, draw };
}

/**
 * Keeps `list` up to date, at most once a frame however many racers move.
 * @param {HTMLElement} list
 * @param {Room} room
 * @param {Game} game
 * @param {{includes?: (racer: Racer) => boolean, brief?: boolean}} [options] A brief card has a
 *   place and one figure, and no board.
 */
export function showRacers(list, room, game, { includes = () => true, brief = false } = {}) {
  /** @type {Map<string, ReturnType<typeof createCard>>} */
  const cards = new Map();
  let frame = 0;
  let { puzzle } = room;

  function draw() {
    frame = 0;
    if (puzzle !== room.puzzle) cards.clear();
    puzzle = room.puzzle;
    const elements = room.order.filter(includes).map((racer) => {
      const card = cards.get(racer.id) ?? createCard(room, game, brief);
      cards.set(racer.id, card);
      card.draw(racer);
      return card.element;
    });
    const inPlace = elements.every((element, at) => list.children[at] === element);
    if (!inPlace || elements.length !== list.children.length) list.replaceChildren(...elements);
  }

  const drawSoon = () => (frame ||= requestAnimationFrame(draw));
  room.on("race", drawSoon);
  room.on("progress", drawSoon);
  draw();
}
