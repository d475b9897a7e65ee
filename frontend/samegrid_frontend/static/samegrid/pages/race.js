/** A race's page, from the invitation to the standings. */
import { api, ApiError, currentPlayer, ensurePlayer, playAs } from "../shell/net/api.js";
import { say } from "../shell/say.js";
import { onPress, onPressOfAny, onSubmit } from "../shell/ui/buttons.js";
import { ask } from "../shell/ui/dialogs.js";
import { find } from "../shell/ui/dom.js";
import { emblem } from "../shell/ui/emblem.js";
import { notice } from "../shell/ui/messages.js";
import { render } from "../shell/ui/view.js";
import { computerLobby } from "./race/computer.js";
import { gallery } from "./race/gallery.js";
import { hostedLobby } from "./race/lobby.js";
import { openRoom, page, showSections } from "./race/page.js";
import { plainName } from "./race/phrases.js";
import { quickLobby } from "./race/quick-match.js";
import { seat } from "./race/seat.js";

/** @import {Room} from "./race/room.js" */

const { code } = page.race;
const LOBBIES = { hosted: hostedLobby, quick_match: quickLobby, computer: computerLobby };
// A tournament's round has no race page.
const kind = /** @type {keyof typeof LOBBIES} */ (page.race.kind);
const NO_SEAT = ["started", "locked", "full", "removed"];

/** @param {Room} room */
function sectionFor({ race, me, hosting }) {
  if (race.state === "lobby") {
    const needsNoSeat = me || (hosting && !race.host_races) || kind !== "hosted";
    return needsNoSeat || race.barrier ? "lobby" : "invitation";
  }
  if (race.state === "countdown") return "countdown";
  return race.state === "running" && race.my_attempt && !race.removed ? "table" : "gallery";
}

/**
 * Whoever is connected sees the invitation only while there is a seat to take.
 * @param {Room} room
 */
function drawInvitation(room) {
  render([emblem(room.race.host), plainName(room, room.race.host)], find("#inviter"));
  find("#join").hidden = false;
  find("#no-seat").hidden = true;
}

/** @param {Room} room */
async function leave({ race, hosting }) {
  const question = {
    title: say("Leave, and stop being the host?"),
    text:
      race.state === "lobby"
        ? say("Another racer will host this race, and stays the host if you come back.")
        : say("Another racer will host the rematch, and stays the host if you come back."),
    confirm: say("Leave"),
  };
  if (hosting && !(await ask(question))) return;
  await api("POST", `races/${code}/leave`);
  location.assign("/");
}

async function connect() {
  const { room, game } = await openRoom("race");
  showSections(room, sectionFor, {
    invitation: () => drawInvitation(room),
    lobby: LOBBIES[kind](room),
    table: seat(room, game),
    gallery: gallery(room, game),
  });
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
