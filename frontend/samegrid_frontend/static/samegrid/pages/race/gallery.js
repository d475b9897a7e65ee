/** Everyone's boards for those who watch, and the standings at the end. */
import { keepSolving, lateNotice } from "../../shell/play/late.js";
import { onPress } from "../../shell/ui/buttons.js";
import { fill, find, setText } from "../../shell/ui/dom.js";
import { heldNotice } from "../../shell/ui/outcome.js";
import { ordinal } from "../../shell/ui/words.js";
import { closingNotice } from "./closing.js";
import { showRacers } from "./rivals.js";
import { standingsRows } from "./standings.js";
import { headline } from "./words.js";

/**
 * @import {Game} from "../../shell/game.js"
 * @import {Room} from "./room.js"
 */

/** @param {Room} room */
function myPart({ race, me, hosting, contenders }) {
  const { state, locked, removed } = race;
  if (state === "finished") {
    const rank = (me?.result && me.rank) || 0;
    const count = contenders.length;
    return rank > 1 && count > 2 ? `You came ${ordinal(rank)} of ${count}.` : "";
  }
  if (removed) return "";
  if (hosting) return "You are hosting.";
  return locked ? "You are watching." : "You are watching, and can join the rematch.";
}

/**
 * @param {Room} room
 * @param {Game} game
 */
export function drawGallery(room, game) {
  const gallery = find("#gallery");
  find("#closing-slot").replaceWith(closingNotice(room));
  const keep = onPress(find("#keep-solving"), () => {
    const { my_attempt } = room.race;
    return my_attempt && keepSolving(game.rules, my_attempt, room.connection);
  });
  let showing = false;

  room.on("race", () => {
    if (gallery.hidden) return;
    const { state, my_attempt, end_reason } = room.race;
    if (!showing) showRacers(find(".rivals", gallery), room, game);
    showing = true;
    fill(find("h1", gallery), ...headline(room));
    fill(find("tbody", gallery), ...standingsRows(room));
    fill(find("#late"), my_attempt && lateNotice(game.rules, my_attempt));
    fill(find("#held"), heldNotice(room.me?.result));
    find("#standings").hidden = state !== "finished";
    setText(find("#my-part"), myPart(room));
    keep.hidden = !my_attempt || Boolean(room.me?.result) || end_reason === "called_off";
    for (const link of gallery.querySelectorAll("[data-if-run]")) {
      link.toggleAttribute("hidden", end_reason === "called_off");
    }
  });
}
