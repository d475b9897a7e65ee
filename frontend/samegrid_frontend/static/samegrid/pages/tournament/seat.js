/** A player's own table, on which each puzzle takes the place of the last. */
import { loadGame } from "../../shell/game.js";
import { pageConnection } from "../../shell/net/connection.js";
import { loadPart } from "../../shell/net/parts.js";
import { saves } from "../../shell/play/saves.js";
import { SyncedPlay } from "../../shell/play/synced-play.js";
import { Table } from "../../shell/play/table.js";
import { say } from "../../shell/say.js";
import { showingRefusal } from "../../shell/ui/buttons.js";
import { find } from "../../shell/ui/dom.js";
import { UNCONFIRMED } from "../../shell/ui/outcome.js";
import { html, nothing, render } from "../../shell/ui/view.js";
import { conductingActions, leavingActions, managingActions } from "./actions.js";
import { page } from "./data.js";
import { chooseRules } from "./rules.js";
import { rushBarView } from "./rush.js";
import { placeInWords, pointsInWords, roundInWords, timeLeft } from "./words.js";

/**
 * @import {Game} from "../../shell/game.js"
 * @import {Attempt} from "../../shell/net/types.js"
 * @import {Play} from "../../shell/play/play.js"
 * @import {Action} from "../../shell/ui/buttons.js"
 * @import {LiveTournament} from "./live.js"
 * @import {Ghost} from "./rush.js"
 */

const HELD = say("Your last puzzle was unusually quick, so it waits for a check before it counts.");

/** @param {LiveTournament} live */
const roundLineView = (live) =>
  html`<p class="race-line">
    <strong data-field="place">${placeInWords(live)}</strong>
    <span>${pointsInWords(live.tournament, live.me?.points ?? 0)}</span>
    <span class="time-left" data-field="left">${timeLeft(live)}</span>
  </p>`;

/** @param {Play} play */
function outcomeView({ finished, attempt, saveState }) {
  // A finish that is merely on its way must not move what stands under the board.
  if (!finished || attempt?.result || saveState === "Saving") return nothing;
  return html`<h2>${say("Solved")}</h2>
    <p>${UNCONFIRMED}</p>`;
}

export class Seat {
  /** @type {Map<string, Game | null>} Null while it loads. */
  #games = new Map();
  /** @type {Play | null} */
  #play = null;
  #live;
  #alone;

  /**
   * @param {LiveTournament} live
   * @param {{ghost: () => Ghost | null, menu: () => Action[]}} [alone] For a Rush of one player.
   */
  constructor(live, alone) {
    this.#live = live;
    this.#alone = alone;
    live.on("change", () => this.#keepUp());
    this.#keepUp();
  }

  /** Whether there is a puzzle to show. A Rush's last one stays until the next has come. */
  get isTaken() {
    const { my_attempt, phase, me, rungs } = this.#live.tournament;
    if (my_attempt) return true;
    const isClimbing = phase === "playing" && me && !me.left && me.rung < (rungs ?? 0);
    return Boolean(this.#play && isClimbing);
  }

  /** Whether that puzzle's game has loaded. */
  get isReady() {
    const { my_attempt } = this.#live.tournament;
    return !my_attempt || Boolean(this.#games.get(my_attempt.game));
  }

  draw() {
    const live = this.#live;
    const { my_attempt } = live.tournament;
    const game = my_attempt && this.#games.get(my_attempt.game);
    // First, since laying a board makes the browser lay the page out, which should happen once.
    const under = live.isRush ? rushBarView(live, this.#alone?.ghost()) : roundLineView(live);
    render(under, find("#rivals"));
    if (game && my_attempt.id !== this.#play?.attempt?.id) this.#lay(game, my_attempt);
  }

  /** Every game is loaded on joining, so that no puzzle waits for the network. */
  #keepUp() {
    if (!this.isTaken) this.#putAway();
    if (!this.#live.may("leave")) return;
    for (const name of this.#live.tournament.games) {
      if (this.#games.has(name)) continue;
      this.#games.set(name, null);
      showingRefusal(async () => {
        this.#games.set(name, await loadPart(loadGame(name)));
        this.#live.emit("change");
      });
    }
  }

  #putAway() {
    this.#play?.stop();
    this.#play = null;
  }

  /**
   * @param {Game} game
   * @param {Attempt} attempt
   */
  #lay(game, attempt) {
    const live = this.#live;
    const wasHeld = this.#play?.attempt?.result?.held;
    this.#putAway();
    // A dialog left open must not cost the first seconds, or act on the puzzle before.
    for (const dialog of document.querySelectorAll("dialog")) dialog.close();
    chooseRules([attempt.game]);
    const play = (this.#play = new SyncedPlay(game.rules, attempt, pageConnection(), saves));
    const table = new Table(game, play, {
      title: `${page.titles[attempt.game]} ${game.sizeInWords(attempt.chart.puzzle)}`,
      standing: live.isRush
        ? say("Puzzle {number}", { number: live.me?.rung ?? 1 })
        : roundInWords(live.tournament),
      solo: null,
      embedded: true, // Or the whole field would fetch a sheet to print with every puzzle.
      menu: () =>
        this.#alone?.menu() ?? [
          ...conductingActions(live),
          ...managingActions(live),
          ...leavingActions(live),
        ],
    });
    table.view.focus();
    if (wasHeld) table.say(HELD);
    const showOutcome = () => render(outcomeView(play), find(".outcome", table.root));
    play.on("change", showOutcome, play.signal);
    showOutcome();
  }
}
