/** Puts a saved attempt, or a practice puzzle, on the offline page's table. */
import { loadGame } from "../../shell/game.js";
import { pageConnection } from "../../shell/net/connection.js";
import { attemptAddress } from "../../shell/net/navigation.js";
import { stocked, takeFromStock } from "../../shell/offline/stock.js";
import { saves } from "../../shell/play/saves.js";
import { SyncedPlay } from "../../shell/play/synced-play.js";
import { Table } from "../../shell/play/table.js";
import { say } from "../../shell/say.js";
import { actionButton } from "../../shell/ui/buttons.js";
import { find, pageData } from "../../shell/ui/dom.js";
import { html, nothing, render } from "../../shell/ui/view.js";
import { gradeInWords } from "../../shell/ui/words.js";
import { PracticePlay } from "./practice.js";

/**
 * @import {Game} from "../../shell/game.js"
 * @import {Attempt} from "../../shell/net/types.js"
 * @import {Play} from "../../shell/play/play.js"
 * @import {Practice} from "../../shell/play/shelf.js"
 * @import {Action} from "../../shell/ui/buttons.js"
 */

/** @type {Record<string, string>} */
export const titles = pageData("page");

const LEAVE = { label: say("Choose another puzzle"), run: () => location.assign("/") };
const PRACTICE = say("Practice: this puzzle is kept only on this device, and has no hints.");
const UNSENT = say("Open Samegrid again when you are online, so that it gets your moves.");

/** @type {Play | undefined} */
let playing;

/**
 * @param {Game} game
 * @param {Play} play
 * @param {() => Action[]} waysOn
 */
function lay(game, play, waysOn) {
  const { puzzle } = play.history;
  playing?.stop();
  playing = play;
  find("#choices").hidden = true;
  for (const rules of document.querySelectorAll("[data-rules]"))
    rules.toggleAttribute("hidden", rules.getAttribute("data-rules") !== puzzle.game);
  scrollTo(0, 0);
  const title = `${titles[puzzle.game]} ${game.sizeInWords(puzzle)}`;
  const table = new Table(game, play, { title, reason: PRACTICE, solo: null, menu: waysOn });
  table.view.focus();

  const outcome = find(".outcome", table.root);
  function showEnd() {
    if (!play.finished) return render(nothing, outcome);
    if (outcome.childElementCount) return;
    const view = html`<h2 tabindex="-1">${say("Solved")}</h2>
      ${play.attempt ? html`<p>${UNSENT}</p>` : nothing}
      <div class="actions">${waysOn().map(actionButton)}</div>`;
    render(view, outcome);
    find("h2", outcome).focus({ preventScroll: true });
  }
  showEnd();
  play.on("change", showEnd, play.signal);
  return table;
}

/** @param {Attempt} attempt */
export async function goOnWith(attempt) {
  const game = await loadGame(attempt.game);
  const connection = pageConnection();
  // The puzzle's own page sends the moves, and has the clock, the hints and the result.
  connection.on("open", () => location.replace(attemptAddress(attempt)));
  const alone = { ...attempt, can_assist: false, can_pause: false };
  lay(game, new SyncedPlay(game.rules, alone, connection, saves), () => [LEAVE]);
}

/** @param {Practice} practice */
export async function practise(practice) {
  const { difficulty, puzzle } = practice;
  const game = await loadGame(puzzle.game);
  const run = () => practiseNew(puzzle.game, difficulty);
  const next = { label: say("Next puzzle"), primary: true, run };
  const hasMore = () =>
    stocked().some((each) => each.puzzle.game === puzzle.game && each.difficulty === difficulty);
  const play = new PracticePlay(game.rules, practice);
  const { root } = lay(game, play, () => (hasMore() ? [next, LEAVE] : [LEAVE]));
  find("[data-field=grade]", root).textContent = gradeInWords(difficulty);
}

/**
 * @param {string} game
 * @param {string} difficulty
 */
export async function practiseNew(game, difficulty) {
  const taken = takeFromStock(game, difficulty);
  if (taken) await practise({ ...taken, moves: [] });
  else location.reload(); // Another tab has had the last one.
}
