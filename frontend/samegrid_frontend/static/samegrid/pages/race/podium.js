/** A race's finishers, as a podium takes them, and the moment at which it is first seen. */
import { celebrate } from "../../shell/ui/celebrate.js";
import { marginBetween } from "./margins.js";
import { page } from "./page.js";
import { plainName } from "./phrases.js";

/**
 * @import {Step} from "../../shell/ui/podium.js"
 * @import {Room} from "./room.js"
 */

/**
 * @param {Room} room
 * @returns {Step[]}
 */
export function stepsOf(room) {
  const { mode } = room.race;
  return room.finishers.map(({ racer, result }, at, [winner]) => ({
    rank: racer.rank ?? at + 1,
    player: racer,
    name: plainName(room, racer),
    figure: `${mode === "score" ? `${result.score} · ` : ""}${room.writeTime(result.time_ms)}`,
    margin: marginBetween(mode, winner.result, result)?.signed,
  }));
}

let isNews = page.race.state !== "finished";

/**
 * Once, for the winner and for a big screen, if they saw the race end and the win counts.
 * @param {Room} room
 * @param {HTMLElement} section With the podium drawn in it.
 */
export function celebrateWin(room, section) {
  const emblem = section.querySelector(".podium .emblem");
  const isOurs = room.finishers.some(
    ({ racer, result }) =>
      racer.rank === 1 &&
      !(result.held || result.pending) &&
      (room.role === "screen" || racer === room.me),
  );
  if (!isNews || !isOurs || !emblem) return;
  isNews = false;
  celebrate(emblem);
}
