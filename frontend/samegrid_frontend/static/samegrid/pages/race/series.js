/** The tally of a race and its rematches. */
import { el, fill, find, setText } from "../../shell/ui/dom.js";

/** @import {Room} from "./room.js" */

const MOST_LISTED = 4;

/** @param {Room} room */
export function drawSeries(room) {
  const { series } = room.race;
  const players = room.contenders;
  const winsOf = (/** @type {{id: string}} */ { id }) => series.wins[id] ?? 0;
  const listsAll = players.length <= MOST_LISTED && players.some(winsOf);
  const leaders = players
    .filter((racer) => listsAll || winsOf(racer))
    .toSorted((a, b) => winsOf(b) - winsOf(a));
  const title = [`Race ${series.round}`, series.first_to && `first to ${series.first_to}`];
  for (const tally of document.querySelectorAll(".series")) {
    const items = leaders.map((racer) =>
      el("li", {}, el("bdi", {}, room.nameOf(racer)), " ", el("strong", {}, winsOf(racer))),
    );
    tally.toggleAttribute("hidden", series.round === 1 && !series.first_to);
    setText(find(".kicker", tally), title.filter(Boolean).join(" · "));
    fill(find("ul", tally), ...items);
  }
}
