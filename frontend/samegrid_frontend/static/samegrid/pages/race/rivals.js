/** Racers as small live boards, in order. */
import { formatTime } from "../../shell/net/clock.js";
import { el, setAttributes, setText } from "../../shell/ui/dom.js";
import { ordinal } from "../../shell/ui/words.js";

/**
 * @import {Game} from "../../shell/game.js"
 * @import {Progress, Racer} from "../../shell/net/types.js"
 * @import {Room} from "./room.js"
 */

/**
 * @param {Racer} racer
 * @param {Progress | null} progress
 */
function stateInWords({ status, rank, result }, progress) {
  if (result) return `${rank ? ordinal(rank) : "Done"} · ${formatTime(result.time_ms)}`;
  if (status === "resigned") return "Gave up";
  const count = progress ? `${progress.filled} of ${progress.total}` : "Starting";
  return [count, progress?.score, status === "away" && "away"].filter(Boolean).join(" · ");
}

/**
 * @param {Room} room
 * @param {Game} game
 */
function createCard(room, game) {
  const mini = game.mini(room.race.size, room.race.my_attempt?.chart.puzzle ?? null);
  const name = el("bdi");
  const state = el("span", { class: "muted" });
  const bar = el("span", { class: "bar" });
  const caption = el("div", { class: "caption" }, name, state, bar);
  const element = el("li", { class: "rival" }, el("div", { class: "mini" }, mini.element), caption);
  let drawn = "";

  /** @param {Racer} racer */
  function draw(racer) {
    const progress = room.progress.get(racer.id) ?? null;
    const own = racer === room.me ? room.race.my_attempt?.board : null;
    const seen = { progress, board: own ?? room.boards.get(racer.id) ?? null };
    const now = JSON.stringify([racer, seen]);
    if (now === drawn) return;
    drawn = now;
    mini.draw(seen);
    setText(name, room.nameOf(racer));
    setText(state, stateInWords(racer, progress));
    setAttributes(element, { "data-status": racer.status });
    const done = racer.result ? 1 : progress ? progress.filled / (progress.total || 1) : 0;
    bar.style.setProperty("--done", String(done));
  }

  return { element, draw };
}

/**
 * Keeps `list` up to date, at most once a frame however many racers move.
 * @param {HTMLElement} list
 * @param {Room} room
 * @param {Game} game
 * @param {(racer: Racer) => boolean} includes
 */
export function showRacers(list, room, game, includes) {
  /** @type {Map<string, ReturnType<typeof createCard>>} */
  const cards = new Map();
  let frame = 0;

  function draw() {
    frame = 0;
    const elements = room.order.filter(includes).map((racer) => {
      const card = cards.get(racer.id) ?? createCard(room, game);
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
