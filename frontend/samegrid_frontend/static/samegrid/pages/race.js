/** A race's page, from the invitation to the standings. */
import { api, ApiError, currentPlayer, ensurePlayer, playAs } from "../shell/net/api.js";
import { onPress, onPressOfAny, onSubmit } from "../shell/ui/buttons.js";
import { ask } from "../shell/ui/dialogs.js";
import { find } from "../shell/ui/dom.js";
import { notice } from "../shell/ui/messages.js";
import { offerChallenge } from "./race/challenge.js";
import { drawGallery } from "./race/gallery.js";
import { setUpLobby } from "./race/lobby.js";
import { openRoom, page } from "./race/page.js";
import { setUpQuickMatch } from "./race/quick-match.js";
import { offerRematch } from "./race/rematch.js";
import { takeSeat } from "./race/seat.js";

/** @import {Room} from "./race/room.js" */

const { code, kind } = page.race;
const NO_SEAT = ["started", "locked", "full", "removed"];

/** @param {Room} room */
function barrierOf({ race, me, hosting }) {
  if (race.removed) return "removed";
  if (me || hosting || race.state !== "lobby" || kind === "quick_match") return null;
  if (race.locked) return "locked";
  return race.players.length >= page.seats ? "full" : null;
}

/** @param {Room} room */
function sectionFor(room) {
  const { race, me, hosting } = room;
  if (race.state === "lobby") {
    const needsNoSeat = me || (hosting && !race.host_races) || kind === "quick_match";
    return needsNoSeat || barrierOf(room) ? "lobby" : "invitation";
  }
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

/** @param {Room} room */
async function leave({ race, hosting }) {
  const when = race.state === "lobby" ? "this race" : "the rematch";
  const question = {
    title: "Leave, and stop being the host?",
    text: `Another racer will host ${when}, and stays the host if you come back.`,
    confirm: "Leave",
  };
  if (hosting && !(await ask(question))) return;
  await api("POST", `races/${code}/leave`);
  location.assign("/");
}

async function connect() {
  const { room, game } = await openRoom("race", sectionFor);
  room.on("race", () => drawBarrier(room));
  (kind === "hosted" ? setUpLobby : setUpQuickMatch)(room);
  takeSeat(room, game, page.title);
  drawGallery(room, game);
  offerRematch(room);
  offerChallenge(room, game, page.title);
  onPressOfAny("[data-leave]", () => leave(room));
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

if (currentPlayer()) watch();
