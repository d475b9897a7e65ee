/** A race's page, from the invitation to the standings. */
import { api, ApiError, currentPlayer, ensurePlayer, playAs } from "../shell/net/api.js";
import { onPress, onPressOfAny, onSubmit } from "../shell/ui/buttons.js";
import { find } from "../shell/ui/dom.js";
import { notice } from "../shell/ui/messages.js";
import { offerChallenge } from "./race/challenge.js";
import { drawGallery } from "./race/gallery.js";
import { setUpLobby } from "./race/lobby.js";
import { openRoom, page } from "./race/page.js";
import { takeSeat } from "./race/seat.js";

/** @import {Room} from "./race/room.js" */

const { code } = page.race;
const NO_SEAT = ["started", "locked", "full", "removed"];

/** @param {Room} room */
function barrierOf({ race, me, hosting }) {
  if (race.removed) return "removed";
  if (me || hosting || race.state !== "lobby") return null;
  if (race.locked) return "locked";
  return race.players.length >= page.seats ? "full" : null;
}

/** @param {Room} room */
function sectionFor(room) {
  const { race, me, hosting } = room;
  if (race.state === "lobby") return me || hosting || barrierOf(room) ? "lobby" : "invitation";
  if (race.state === "countdown") return "countdown";
  return race.state === "running" && race.my_attempt && !race.removed ? "table" : "gallery";
}

/** @param {Room} room */
function drawBarrier(room) {
  const barrier = barrierOf(room);
  for (const line of document.querySelectorAll("[data-barrier]")) {
    line.toggleAttribute("hidden", line.getAttribute("data-barrier") !== barrier);
  }
  // Whoever is connected sees the invitation only while there is a seat to take.
  find("#join").hidden = false;
  find("#invitation .actions").hidden = true;
}

async function connect() {
  const { room, game } = await openRoom("race", sectionFor);
  room.on("race", () => drawBarrier(room));
  setUpLobby(room);
  takeSeat(room, game, page.title);
  drawGallery(room, game);
  offerChallenge(room, game, page.title);
}

/** @type {Promise<void> | undefined} */
let connecting;
const watch = () => (connecting ??= connect());

onSubmit(find("#join"), async (data) => {
  await playAs(String(data.get("player")).trim());
  try {
    await api("POST", `races/${code}/join`);
  } catch (error) {
    if (!(error instanceof ApiError) || !NO_SEAT.includes(error.code)) throw error;
    notice(error.message);
  }
  await watch();
});

onPress(find("#watch"), () => ensurePlayer().then(watch));
onPressOfAny("[data-leave]", async () => {
  await api("POST", `races/${code}/leave`);
  location.assign("/");
});

if (currentPlayer()) watch();
