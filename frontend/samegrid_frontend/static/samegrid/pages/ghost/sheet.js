/** What a leaderboard's row offers. The sheet keeps a stray tap from starting a ranked clock. */
import { api, currentPlayer } from "../../shell/net/api.js";
import { say } from "../../shell/say.js";
import { showSheet } from "../../shell/ui/dialogs.js";
import { el } from "../../shell/ui/dom.js";
import { html, render } from "../../shell/ui/view.js";
import "./start.js";

const GHOST = say(
  "A recording is that player's progress, played back beside your board. It shows no answers.",
);

const CLOCK = {
  fresh: say("The clock starts with your press."),
  resumed: say(
    "You have started this puzzle. Unless you paused it, its clock is still running. You will " +
      "go on from where you left off, and the recording will be as far on as your clock.",
  ),
  practice: say("You have met this puzzle before, so another try is practice."),
};

/**
 * Someone who is no player yet has started nothing, and does not become one by looking.
 * @param {string} finish
 */
const startOn = async (finish) =>
  currentPlayer() ? (await api("GET", `attempts/${finish}/outlook`)).start : "fresh";

/**
 * @param {string} game
 * @param {string} finish The id of its attempt.
 * @param {string} name Its player's.
 */
export async function offerGhost(game, finish, name) {
  const view = html`<p>${GHOST} ${CLOCK[await startOn(finish)]}</p>
    <div class="stack">
      <button
        type="button"
        class="button primary"
        data-start="ghost"
        data-game=${game}
        data-attempt=${finish}
      >
        ${say("Race the recording")}
      </button>
      <a class="button" href="/replay/${finish}">${say("Watch the replay")}</a>
    </div>
    <p class="error" role="alert"></p>`;
  const form = el("form", { class: "stack" });
  render(view, form);
  showSheet(name, form);
}
