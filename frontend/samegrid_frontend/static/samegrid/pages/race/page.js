/** What a racer's page and the big screen have in common. */
import { loadGame } from "../../shell/game.js";
import { pageConnection } from "../../shell/net/connection.js";
import { say } from "../../shell/say.js";
import { find, pageData } from "../../shell/ui/dom.js";
import { notice } from "../../shell/ui/messages.js";
import { render } from "../../shell/ui/view.js";
import { commentate } from "./commentary.js";
import { countdownView, countSeconds } from "./countdown.js";
import { setUpManaging } from "./managing.js";
import { Room } from "./room.js";

/**
 * @import {Race} from "../../shell/net/types.js"
 * @import {Grades} from "./like-puzzle.js"
 */

/**
 * @typedef {object} PageData
 * @property {Race} race
 * @property {string} title
 * @property {Record<string, string>} barriers
 * @property {Grades} grades
 * @property {string[]} [new_games] Those that the viewer has never finished. Not on a big screen.
 */

/** @type {PageData} */
export const page = pageData("page");
const loading = loadGame(page.race.game);

/** The game and size, as they were when the page was made. */
export const puzzleName = () => find("[data-puzzle]").dataset.puzzle;

/** @param {Room["role"]} role */
export async function openRoom(role) {
  const game = await loading;
  const room = new Room(page.race, pageConnection(), role);
  room.connection.on("error", ({ code, attempt }) => {
    if (code === "not_found" && !attempt) notice(say("The server no longer has this race."));
  });
  countSeconds(room);
  setUpManaging(room);
  commentate(room);
  return { room, game };
}

/**
 * Shows the section of the page that the race calls for, and keeps it drawn.
 * @param {Room} room
 * @param {(room: Room) => string} sectionFor Gives its id.
 * @param {Record<string, (section: HTMLElement) => void>} sections What draws each, by id.
 */
export function showSections(room, sectionFor, sections) {
  /** @type {typeof sections} */
  const all = { countdown: (section) => render(countdownView(room), section), ...sections };
  let frame = 0;

  function draw() {
    cancelAnimationFrame(frame);
    frame = 0;
    // Each game has its own rules and sizes in the page.
    if (room.race.game !== page.race.game) return location.reload();
    // A lobby's code and QR code are drawn by the server.
    const isInLobby = room.race.state === "lobby";
    if (isInLobby && room.race.room?.code !== page.race.room?.code) return location.reload();
    const section = find(`#${sectionFor(room)}`);
    const isNew = section.hidden;
    if (isNew) reveal(section);
    all[section.id](section);
    if (isNew && !section.contains(document.activeElement)) {
      find("h1", section).focus({ preventScroll: true });
    }
  }

  room.on("race", draw);
  room.on("second", draw);
  // At most once a frame, however many racers move.
  room.on("progress", () => (frame ||= requestAnimationFrame(draw)));
  room.connection.on("open", () => (find("#offline").hidden = true));
  room.connection.on("lost", () => (find("#offline").hidden = sectionFor(room) === "table"));
}

/** @param {HTMLElement} section */
function reveal(section) {
  for (const other of find("main").children) other.toggleAttribute("hidden", other !== section);
  // A dialog left open in the lobby must not cost the first seconds of the race.
  for (const dialog of document.querySelectorAll("dialog")) dialog.close();
  scrollTo(0, 0);
}
