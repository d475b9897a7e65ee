/** Everyone's boards for those who watch, and the standings at the end. */
import { api } from "../../shell/net/api.js";
import { formatTime } from "../../shell/net/clock.js";
import { attemptAddress } from "../../shell/net/navigation.js";
import { readSave, writeSave } from "../../shell/play/saves.js";
import { onPress } from "../../shell/ui/buttons.js";
import { el, fill, find, setText } from "../../shell/ui/dom.js";
import { heldNotice } from "../../shell/ui/outcome.js";
import { showRacers } from "./rivals.js";

/**
 * @import {Game} from "../../shell/game.js"
 * @import {Racer} from "../../shell/net/types.js"
 * @import {Room} from "./room.js"
 */

/** @param {Room} room */
function headline(room) {
  const winners = room.race.players.filter(({ rank, result }) => rank === 1 && result);
  if (room.race.state !== "finished") return ["The race is on"];
  if (winners.length === 0) return ["Nobody finished"];
  if (winners.length > 1) return ["A dead heat"];
  return winners[0] === room.me ? ["You win"] : [el("bdi", {}, room.nameOf(winners[0])), " wins"];
}

/**
 * @param {Room} room
 * @param {Racer} racer
 */
function standingsRow(room, racer) {
  const { rank, result, status, practice_reason } = racer;
  const marks = [racer === room.me && "you", result?.held && "held", practice_reason && "practice"];
  const mark = el("span", { class: "muted" }, marks.filter(Boolean).join(", "));
  const figures = result
    ? [el("td", {}, formatTime(result.time_ms)), el("td", {}, result.score)]
    : [
        el(
          "td",
          { colspan: 2, class: "muted" },
          status === "resigned" ? "Gave up" : "Did not finish",
        ),
      ];
  const name = el("th", { scope: "row" }, el("bdi", {}, room.nameOf(racer)), " ", mark);
  return el("tr", {}, el("td", {}, rank ?? "–"), name, ...figures);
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
  const rematch = onPress(find("#rematch"), async () =>
    goTo((await room.request("POST", "/rematch")).code),
  );
  const keep = onPress(find("#keep-solving"), () => keepSolving(room.race.my_attempt?.id ?? ""));
  let showing = false;
  let awaitingRematch = false;

  room.on("race", () => {
    if (gallery.hidden) return;
    const { state, next, my_attempt } = room.race;
    // Only those who have had a look at the standings are carried off to the rematch.
    if (awaitingRematch && next) goTo(next);
    awaitingRematch = state === "finished" && !next;
    if (!showing) showRacers(find(".rivals", gallery), room, game, () => true);
    showing = true;
    fill(find("h1", gallery), ...headline(room));
    fill(find("tbody", gallery), ...room.order.map((racer) => standingsRow(room, racer)));
    fill(find("#held"), heldNotice(room.me?.result));
    find("#standings").hidden = state !== "finished";
    find("#watching").hidden = state === "finished";
    keep.hidden = !my_attempt || Boolean(room.me?.result);
    setText(rematch, next ? "Join the rematch" : "Rematch");
  });
}
