/** What a racer's page and the big screen have in common. */
import { loadGame } from "../../shell/game.js";
import { Connection } from "../../shell/net/connection.js";
import { find, pageData } from "../../shell/ui/dom.js";
import { notice } from "../../shell/ui/messages.js";
import { commentate } from "./commentary.js";
import { runCountdown } from "./countdown.js";
import { setFields } from "./fields.js";
import { setUpManaging } from "./managing.js";
import { Room } from "./room.js";
import { drawSeries } from "./series.js";
import { endInWords, ratedInWords, termsInWords } from "./words.js";

/** @import {Race} from "../../shell/net/types.js" */

/** @type {{race: Race, title: string, seats: number}} */
export const page = pageData("page");
const loading = loadGame(page.race.game);

/** @param {string} id */
function show(id) {
  if (!find(`#${id}`).hidden) return;
  for (const section of find("main").children) section.toggleAttribute("hidden", section.id !== id);
  // A dialog left open in the lobby must not cost the first seconds of the race.
  for (const dialog of document.querySelectorAll("dialog")) dialog.close();
  scrollTo(0, 0);
  find(`#${id} h1`).focus({ preventScroll: true });
}

/**
 * Connects, and from then on shows the section of the page that the race calls for.
 * @param {Room["role"]} role
 * @param {(room: Room) => string} sectionFor
 */
export async function openRoom(role, sectionFor) {
  const game = await loading;
  const connection = new Connection();
  const room = new Room(page.race, connection, role);
  room.on("race", () => {
    // Each game has its own rules and sizes in the page.
    if (room.race.game !== page.race.game) return location.reload();
    show(sectionFor(room));
    setFields("host", room.nameOf(room.race.host));
    setFields("ending", endInWords(room));
    setFields("terms", termsInWords(room.race));
    setFields("rated", ratedInWords(room.race));
    for (const control of document.querySelectorAll("[data-for-host]")) {
      control.toggleAttribute("hidden", !room.hosting);
    }
    drawSeries(room);
  });
  connection.on("open", () => (find("#offline").hidden = true));
  connection.on("lost", () => (find("#offline").hidden = sectionFor(room) === "table"));
  connection.on("error", ({ code, attempt }) => {
    if (code === "not_found" && !attempt) notice("The server no longer has this race.");
  });
  runCountdown(room);
  setUpManaging(room);
  commentate(room);
  return { room, game };
}
