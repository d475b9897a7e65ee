/** All the racers while they race, laid out to fill the screen. */
import { counted, say } from "../../shell/say.js";
import { html } from "../../shell/ui/view.js";
import { gradeInWords } from "../../shell/ui/words.js";
import { closingView } from "../race/closing.js";
import { timeLeft } from "../race/countdown.js";
import { manageButton } from "../race/managing.js";
import { puzzleName } from "../race/page.js";
import { briefCards } from "../race/rivals.js";

/**
 * @import {boardCards} from "../race/rivals.js"
 * @import {Room} from "../race/room.js"
 */

/** Any more boards would be too small to read from the back of a room. */
const MOST_BOARDS = 16;

/**
 * @param {Room} room
 * @param {ReturnType<typeof boardCards>} cards
 */
export function fieldView(room, cards) {
  const { race, contenders } = room;
  const count = race.players.length;
  const brief = count > MOST_BOARDS;
  const rows = brief
    ? Math.ceil(count / Math.ceil(Math.sqrt(count / 4.5)))
    : Math.ceil(Math.sqrt(count) / 1.6 - 0.3);
  const grid = `--columns: ${Math.ceil(count / rows)}; --rows: ${rows}`;
  const grade = gradeInWords(race.difficulty);
  const finished = counted(
    "{count} of {total} finished",
    "{count} of {total} finished",
    contenders.filter(({ result }) => result).length,
    { total: contenders.length },
  );
  return html`
    <div class="banner">
      <h1 tabindex="-1">${puzzleName()}${grade && ` · ${grade}`}</h1>
      <p>${finished}</p>
      <div class="links" ?hidden=${!room.hosting}>${manageButton(room)}</div>
      ${room.isClosing ? closingView(room) : html`<p class="time-left">${timeLeft(room)}</p>`}
    </div>
    <ol class="rivals ${brief ? "bars" : "boards"}" aria-label=${say("Racers")} .style=${grid}>
      ${brief ? briefCards(room) : cards(room.order)}
    </ol>
  `;
}
