/** A race on a projector. */
import { currentPlayer, ensurePlayer } from "../shell/net/api.js";
import { onPress } from "../shell/ui/buttons.js";
import { el, fill, find, setText } from "../shell/ui/dom.js";
import { counted } from "../shell/ui/words.js";
import { closingNotice } from "./race/closing.js";
import { openRoom, page } from "./race/page.js";
import { showRacers } from "./race/rivals.js";
import { headline, offerInWords, rematchTitle } from "./race/words.js";
import { drawPodium } from "./screen/podium.js";

/**
 * @import {Game} from "../shell/game.js"
 * @import {Room} from "./race/room.js"
 */

/** Any more boards would be too small to read from the back of a room. */
const MOST_BOARDS = 16;

/** @param {string} code */
const goTo = (code) => location.replace(`/r/${code}/screen`);

/**
 * @param {HTMLElement} list
 * @param {number} columns
 * @param {number} rows
 */
function layOut(list, columns, rows) {
  list.style.setProperty("--columns", String(columns));
  list.style.setProperty("--rows", String(rows));
}

/** @param {Room} room */
function drawLobby(room) {
  const { kind, players, locked, host_races, size, difficulty } = room.race;
  if (size !== page.race.size || difficulty !== page.race.difficulty) return location.reload();
  const names = players.map((racer) => {
    const away = racer.status === "away" && el("small", {}, "away");
    return el("li", { "data-status": racer.status }, el("bdi", {}, room.nameOf(racer)), away);
  });
  const columns = Math.ceil(Math.sqrt(players.length / 4.5)) || 1;
  layOut(fill(find("#joined"), ...names), columns, Math.ceil(players.length / columns));
  setText(find("#lobby h2"), players.length ? counted(players.length, "racer") : "Who is here");
  find("#nobody").hidden = players.length > 0;
  find("#locked").hidden = !locked || kind === "quick_match";
  find("#step-aside").hidden = !room.hosting || !host_races;
}

/**
 * @param {Room} room
 * @param {Game} game
 */
function showField(room, game) {
  const list = find("#field .rivals");
  const count = room.race.players.length;
  const brief = count > MOST_BOARDS;
  const rows = brief
    ? Math.ceil(count / Math.ceil(Math.sqrt(count / 4.5)))
    : Math.ceil(Math.sqrt(count) / 1.6 - 0.3);
  layOut(list, Math.ceil(count / rows), rows);
  list.classList.add(brief ? "bars" : "boards");
  showRacers(list, room, game, { brief });
}

/**
 * The podium stays up whoever else takes the rematch.
 * @param {Room} room
 */
function followRematch({ race: { next, rematch } }) {
  if (next && rematch && (rematch.host_came || !rematch.open)) goTo(next);
}

/** @type {Record<string, string>} */
const SECTIONS = { lobby: "lobby", countdown: "countdown", running: "field", finished: "results" };

async function connect() {
  const { room, game } = await openRoom("screen", ({ race }) => SECTIONS[race.state]);
  let hasField = false;
  room.on("race", () => {
    const { state } = room.race;
    if (state === "lobby") drawLobby(room);
    if (state === "running") {
      if (!hasField) showField(room, game);
      hasField = true;
      const { contenders } = room;
      const done = contenders.filter(({ result }) => result).length;
      setText(find("#done"), `${done} of ${contenders.length} finished`);
    }
    if (state === "finished") {
      fill(find("#results h1"), ...headline(room));
      setText(find("#rematch"), rematchTitle(room.race));
      fill(find("#offer"), ...offerInWords(room));
      drawPodium(room);
      followRematch(room);
    }
  });
  find("#field .banner").after(closingNotice(room));
  onPress(find("#start"), () => room.request("POST", "/start"));
  onPress(find("#step-aside"), () => room.request("PATCH", "", { host_races: false }));
  onPress(find("#rematch"), async () => goTo((await room.request("POST", "/rematch")).code));
}

if (currentPlayer()) connect();
else onPress(find("#show"), () => ensurePlayer().then(connect));
