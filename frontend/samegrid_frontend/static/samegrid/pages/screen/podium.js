/** The first three places, and the finishers who follow them. */
import { el, fill, find } from "../../shell/ui/dom.js";

/**
 * @import {Racer, Result} from "../../shell/net/types.js"
 * @import {Room} from "../race/room.js"
 */

const STEPS = 3;
const MOST_FOLLOWING = 7;

/** @param {Room} room */
export function drawPodium(room) {
  const figures = (/** @type {Result} */ { score, time_ms }) =>
    (room.race.mode === "score" ? `${score} · ` : "") + room.writeTime(time_ms);
  const entry = (/** @type {Racer} */ racer, /** @type {Result} */ result) =>
    el(
      "li",
      { "data-rank": racer.rank },
      el("span", { class: "place" }, racer.rank),
      el("bdi", {}, room.nameOf(racer)),
      el("span", { class: "figure" }, figures(result)),
    );
  const entries = room.order.flatMap((racer) =>
    racer.result && !racer.removed ? [entry(racer, racer.result)] : [],
  );
  fill(find("#podium"), ...entries.slice(0, STEPS));
  fill(find("#following"), ...entries.slice(STEPS, STEPS + MOST_FOLLOWING));
}
