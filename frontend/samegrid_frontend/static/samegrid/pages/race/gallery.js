/** Everyone's boards for those who watch, and the standings at the end. */
import { api } from "../../shell/net/api.js";
import { attemptAddress } from "../../shell/net/navigation.js";
import { readSave, writeSave } from "../../shell/play/saves.js";
import { onPress } from "../../shell/ui/buttons.js";
import { fill, find, setText } from "../../shell/ui/dom.js";
import { heldNotice } from "../../shell/ui/outcome.js";
import { ordinal } from "../../shell/ui/words.js";
import { showRacers } from "./rivals.js";
import { standingsRows } from "./standings.js";
import { headline } from "./words.js";

/**
 * @import {Game} from "../../shell/game.js"
 * @import {Room} from "./room.js"
 */

/** @param {Room} room */
function myPart({ race, me, hosting }) {
  const { state, players, locked, removed } = race;
  if (state === "finished") {
    const rank = (me?.result && me.rank) || 0;
    return rank > 1 && players.length > 2 ? `You came ${ordinal(rank)} of ${players.length}.` : "";
  }
  if (removed) return "";
  if (hosting) return "You are hosting.";
  return locked ? "You are watching." : "You are watching, and will have a seat in the rematch.";
}

/** @param {Room} room */
const isShutOut = ({ race, me, hosting }) => race.removed || (race.locked && !me && !hosting);

/** @param {Room} room */
function rematchLabel(room) {
  if (!room.race.next) return room.race.series.winners.length ? "New series" : "Rematch";
  return isShutOut(room) ? "Watch the rematch" : "Join the rematch";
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
  let leaving = false;
  const goTo = (/** @type {string} */ code) => {
    if (!leaving) location.assign(`/r/${code}`);
    leaving = true;
  };
  addEventListener("pageshow", () => (leaving = false));
  const rematch = onPress(find("#rematch"), async () => {
    // The rematch's own page tells a spectator whether there is a seat.
    const known = (!room.me || room.race.removed) && room.race.next;
    goTo(known || (await room.request("POST", "/rematch")).code);
  });
  const keep = onPress(find("#keep-solving"), () => keepSolving(room.race.my_attempt?.id ?? ""));
  let showing = false;
  let awaitingRematch = false;

  room.on("race", () => {
    if (gallery.hidden) return;
    const { state, next, my_attempt } = room.race;
    // Only those who have had a look at the standings are carried off to the rematch.
    if (awaitingRematch && next) goTo(next);
    awaitingRematch = state === "finished" && !next;
    if (!showing) showRacers(find(".rivals", gallery), room, game);
    showing = true;
    fill(find("h1", gallery), ...headline(room));
    fill(find("tbody", gallery), ...standingsRows(room));
    fill(find("#held"), heldNotice(room.me?.result));
    find("#standings").hidden = state !== "finished";
    setText(find("#my-part"), myPart(room));
    keep.hidden = !my_attempt || Boolean(room.me?.result);
    rematch.hidden = isShutOut(room) && !next;
    setText(rematch, rematchLabel(room));
  });
}
