/** A race's page, from the invitation to the standings. */
import { loadGame } from "../shell/game.js";
import { api, ApiError, currentPlayer, ensurePlayer, playAs } from "../shell/net/api.js";
import { Connection } from "../shell/net/connection.js";
import { onPress, onSubmit } from "../shell/ui/buttons.js";
import { find, pageData } from "../shell/ui/dom.js";
import { notice } from "../shell/ui/messages.js";
import { offerChallenge } from "./race/challenge.js";
import { commentate } from "./race/commentary.js";
import { runCountdown } from "./race/countdown.js";
import { drawGallery } from "./race/gallery.js";
import { setUpLobby } from "./race/lobby.js";
import { Room } from "./race/room.js";
import { takeSeat } from "./race/seat.js";

/** @import {Race} from "../shell/net/types.js" */

/** @type {{race: Race, title: string}} */
const page = pageData("page");
const { code } = page.race;
const loading = loadGame(page.race.game);

/** @param {Room} room */
function screenFor({ race, me, hosting }) {
  if (race.state === "lobby") return me || hosting ? "lobby" : "invitation";
  if (race.state === "countdown") return "countdown";
  return race.state === "running" && race.my_attempt ? "table" : "gallery";
}

/** @param {string} id */
function show(id) {
  if (!find(`#${id}`).hidden) return;
  for (const screen of find("main").children) screen.toggleAttribute("hidden", screen.id !== id);
  // A dialog left open in the lobby must not cost the first seconds of the race.
  for (const dialog of document.querySelectorAll("dialog")) dialog.close();
  scrollTo(0, 0);
  find(`#${id} h1`).focus({ preventScroll: true });
}

async function connect() {
  const game = await loading;
  const connection = new Connection();
  const room = new Room(page.race, connection);
  room.on("race", () => {
    // Each game has its own rules and sizes in the page.
    if (room.race.game !== page.race.game) return location.reload();
    show(screenFor(room));
  });
  connection.on("open", () => (find("#offline").hidden = true));
  connection.on("lost", () => (find("#offline").hidden = !find("#table").hidden));
  connection.on("error", ({ code, attempt }) => {
    if (code === "not_found" && !attempt) notice("The server no longer has this race.");
  });
  setUpLobby(room);
  runCountdown(room);
  takeSeat(room, game, page.title);
  drawGallery(room, game);
  offerChallenge(room, game, page.title);
  commentate(room);
}

/** @type {Promise<void> | undefined} */
let connecting;
const watch = () => (connecting ??= connect());

onSubmit(find("#join"), async (data) => {
  await playAs(String(data.get("player")).trim());
  try {
    await api("POST", `races/${code}/join`);
  } catch (error) {
    if (!(error instanceof ApiError) || error.code !== "started") throw error;
    notice("This race has just started. You can watch it, and join the rematch.");
  }
  await watch();
});

onPress(find("#watch"), () => ensurePlayer().then(watch));

if (currentPlayer()) watch();
