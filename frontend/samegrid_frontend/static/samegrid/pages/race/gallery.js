/** Everyone's boards for those who watch, and the standings at the end. */
import { say } from "../../shell/say.js";
import { html, render } from "../../shell/ui/view.js";
import { ordinal } from "../../shell/ui/words.js";
import { closingView } from "./closing.js";
import { timeLeft } from "./countdown.js";
import { headline } from "./headline.js";
import { manageButton } from "./managing.js";
import { page } from "./page.js";
import { barrierView, phraseView } from "./phrases.js";
import { celebrateWin } from "./podium.js";
import { results } from "./results.js";
import { boardCards } from "./rivals.js";
import { endInWords, ratedInWords, termsInWords } from "./words.js";

/**
 * @import {Game} from "../../shell/game.js"
 * @import {Room} from "./room.js"
 */

/** @param {Room} room */
function myPart(room) {
  const { race, me, hosting, contenders } = room;
  if (race.state === "finished") {
    const count = contenders.length;
    if (!me?.result || !me.rank || me.rank === 1 || count <= 2) return "";
    const [place, time] = [ordinal(me.rank), room.writeTime(me.result.time_ms)];
    return say("You came {place} of {total}, in {time}.", { place, total: count, time });
  }
  if (race.removed) return "";
  if (hosting) return say("You are hosting.");
  return race.may_rematch
    ? say("You are watching, and can join the rematch.")
    : say("You are watching.");
}

/**
 * @param {Room} room
 * @param {Game} game
 * @returns {(section: HTMLElement) => void}
 */
export function gallery(room, game) {
  const cards = boardCards(room, game);
  const resultsView = results(room, game);

  return (section) => {
    const { race } = room;
    const isOver = race.state === "finished";
    const left = timeLeft(room);
    const boards = html`<ol class="rivals" aria-label=${say("Boards")}>
      ${cards(room.order)}
    </ol>`;
    const folded = html`<details>
      <summary>${say("Everyone's boards")}</summary>
      ${boards}
    </details>`;
    const view = html`
      <div class="verdict-head">
        <p class="kicker">${page.title} · ${termsInWords(race)}</p>
        <h1 tabindex="-1">${phraseView(room, headline(room))}</h1>
        <p class="lead" ?hidden=${!left}>${left}</p>
        <p class="muted">
          <strong>${myPart(room)}</strong> ${isOver ? endInWords(room) : ratedInWords(race)}
        </p>
      </div>
      ${closingView(room)} ${barrierView(race)} ${isOver ? [resultsView(), folded] : boards}
      <div class="links">
        ${manageButton(room)}
        <a href="/r/${race.code}/screen" target="_blank">${say("Big screen")}</a>
      </div>
    `;
    render(view, section);
    if (isOver) celebrateWin(room, section);
  };
}
