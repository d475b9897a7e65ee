/** Everyone's boards for those who watch, and the standings at the end. */
import { api } from "../../shell/net/api.js";
import { attemptAddress } from "../../shell/net/navigation.js";
import { readSave, writeSave } from "../../shell/play/saves.js";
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
 * Moves that never reached the server go along too, by way of the save.
 * @param {string} id
 */
async function keepSolving(id) {
  const attempt = await api("POST", "attempts", { continue: id });
  const save = readSave(id);
  if (save) writeSave({ ...save, attempt });
  location.assign(attemptAddress(attempt));
}

/**
 * @param {Room} room
 * @param {Game} game
 */
export function drawGallery(room, game) {
  const gallery = find("#gallery");
  find("#closing-slot").replaceWith(closingNotice(room));
  const keep = onPress(find("#keep-solving"), () => keepSolving(room.race.my_attempt?.id ?? ""));
  let showing = false;

  room.on("race", () => {
    if (gallery.hidden) return;
    const { state, my_attempt, end_reason } = room.race;
    if (!showing) showRacers(find(".rivals", gallery), room, game);
    showing = true;
    fill(find("h1", gallery), ...headline(room));
    fill(find("tbody", gallery), ...standingsRows(room));
    fill(find("#held"), heldNotice(room.me?.result));
    find("#standings").hidden = state !== "finished";
    setText(find("#my-part"), myPart(room));
    keep.hidden = !my_attempt || Boolean(room.me?.result) || end_reason === "called_off";
    for (const link of gallery.querySelectorAll("[data-if-run]")) {
      link.toggleAttribute("hidden", end_reason === "called_off");
    }
  });
}
