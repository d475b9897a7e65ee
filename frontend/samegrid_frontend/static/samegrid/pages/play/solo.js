/** Playing alone: opens attempts and puts them on the table. */
import { api, ApiError, confirmIdentity, currentPlayer } from "../../shell/net/api.js";
import { hearServerTime } from "../../shell/net/clock.js";
import { pageConnection } from "../../shell/net/connection.js";
import { attemptAddress, hostRace } from "../../shell/net/navigation.js";
import { loadPart } from "../../shell/net/parts.js";
import { Play } from "../../shell/play/play.js";
import { saves } from "../../shell/play/saves.js";
import { SyncedPlay } from "../../shell/play/synced-play.js";
import { Table } from "../../shell/play/table.js";
import { say } from "../../shell/say.js";
import { InputError, showingRefusal } from "../../shell/ui/buttons.js";
import { openDialog, showDialog } from "../../shell/ui/dialogs.js";
import { find, pageData } from "../../shell/ui/dom.js";
import { offerGrades } from "../../shell/ui/grades.js";
import { notice } from "../../shell/ui/messages.js";
import { showTarget } from "../challenge/versus.js";
import { showResultWhenOver } from "./ending.js";
import { clubActions, openNew } from "./next.js";
import { offerUntilMove } from "./offer.js";

/**
 * @import {Game} from "../../shell/game.js"
 * @import {Attempt, Move, Puzzle, Schemas} from "../../shell/net/types.js"
 */

const RESTORED = say(
  "The server no longer had this try. It was reopened from this browser's save, as practice.",
);
/** A button on another page opens an attempt, and then comes here. */
const JUST_OPENED_MS = 60_000;

/** @type {{game: string}} */
const page = pageData("page");

const attemptInAddress = () => new URLSearchParams(location.search).get("attempt");

export class SoloPage {
  #game;
  #title;
  /** @type {ReturnType<typeof pageConnection> | undefined} */
  #connection;
  /** @type {Table | undefined} */
  #table;
  /** @type {SyncedPlay | undefined} The last attempt shown, which local play does not replace. */
  #addressed;
  /** @type {typeof import("../ghost/rival.js") | undefined} */
  #ghosts;

  /**
   * @param {Game} game
   * @param {string} title
   */
  constructor(game, title) {
    this.#game = game;
    this.#title = title;
    addEventListener("popstate", () => showingRefusal(() => this.#followAddress()));
  }

  /** Back and Forward move between a result and the puzzle that was opened from it. */
  async #followAddress() {
    const id = attemptInAddress();
    if (!id || id === this.#addressed?.attempt.id) return;
    openDialog()?.close();
    await this.reopen(id, () => id === attemptInAddress());
  }

  /**
   * A result keeps its place in the browser's history. An unfinished puzzle gives its place up.
   * @param {Attempt} next
   */
  #leavesResultFor(next) {
    return Boolean(this.#addressed?.over) && next.id !== attemptInAddress();
  }

  /** Before the table is laid, so that the board does not move. Play can go on without it. */
  async #loadGhosts() {
    await showingRefusal(async () => {
      this.#ghosts ??= await loadPart(import("../ghost/rival.js"), "race.css", "ghost.css");
    });
  }

  /**
   * @param {Schemas["AttemptRequest"]} request
   * @param {Move[]} [moves] To play on from.
   */
  async open(request, moves) {
    // Asked for first, so that it is not fetched on the player's clock.
    if (request.ghost) await this.#loadGhosts();
    if (request.daily) await loadPart(import(`../../games/${request.game}/game.js`));
    const attempt = await api("POST", "attempts", request);
    hearServerTime(attempt.server_now);
    if (attempt.ghost) await this.#loadGhosts();
    this.#showFresh(attempt, moves);
    if (!attempt.ran_out) return;
    const { offerMoreIfUsedUp } = await loadPart(import("./used-up.js"));
    await offerMoreIfUsedUp(request, attempt, (larger) => this.open(larger));
  }

  /**
   * @param {string} id
   * @param {() => boolean} [isWanted] Asked once the server has answered.
   */
  async reopen(id, isWanted = () => true) {
    const save = saves.read(id);
    if (!save && !currentPlayer())
      throw new InputError(say("That link is to another player's game."));
    if (save?.attempt.ghost) await this.#loadGhosts();
    try {
      const attempt = await api("GET", `attempts/${encodeURIComponent(id)}`);
      hearServerTime(attempt.server_now);
      if (attempt.ghost) await this.#loadGhosts();
      if (isWanted()) this.#showFresh(attempt);
    } catch (error) {
      if (!save || !(error instanceof ApiError)) throw error;
      if (!isWanted()) return;
      if (error.status === 404) await this.#restore(save.attempt, save.moves);
      else this.#showAttempt(save.attempt);
    }
  }

  /**
   * @param {Puzzle} puzzle
   * @param {string} goal
   * @param {Move[]} [moves] To play on from.
   */
  playLocally(puzzle, goal, moves = []) {
    this.#table?.play.stop();
    const play = new Play(this.#game.rules, puzzle, goal);
    play.rebuild(moves);
    this.#show(play);
  }

  race = hostRace;

  offerLesson() {
    const learn = {
      label: say("Learn in a minute"),
      run: () => location.replace(`/learn/${page.game}`),
    };
    if (this.#table) offerUntilMove(this.#table, say("New to this puzzle?"), learn);
  }

  /**
   * For a puzzle that the page has found waiting, and that the player may not want.
   * @param {boolean} unasked The address did not name it.
   */
  offerNewInstead(unasked) {
    const table = this.#table;
    const attempt = table?.play.attempt;
    if (!table || !attempt || table.play.over || attempt.racing) return;
    if (!unasked && !attempt.seq && attempt.elapsed_ms < JUST_OPENED_MS) return;
    const run = () => openNew(table.play, this);
    offerUntilMove(table, say("You began this earlier."), { label: say("Start a new one"), run });
  }

  /**
   * @param {Attempt} lost
   * @param {Move[]} moves
   */
  async #restore({ id, chart, goal }, moves) {
    await confirmIdentity();
    await this.open({ puzzle: chart.puzzle, goal, restored: true }, moves);
    saves.forget(id);
    notice(RESTORED);
  }

  /**
   * @param {Attempt} attempt Straight from the server.
   * @param {Move[]} [moves]
   */
  #showFresh(attempt, moves) {
    if (attempt.game === page.game) this.#showAttempt(attempt, moves);
    else if (this.#leavesResultFor(attempt)) location.assign(attemptAddress(attempt));
    else location.replace(attemptAddress(attempt));
  }

  /**
   * @param {Attempt} attempt
   * @param {Move[]} [moves]
   */
  #showAttempt(attempt, moves) {
    this.#table?.play.stop();
    this.#connection ??= pageConnection();
    const play = new SyncedPlay(this.#game.rules, attempt, this.#connection, saves, moves);
    let restoring = false;
    play.on("missing", async () => {
      if (restoring) return;
      restoring = true;
      await showingRefusal(() => this.#restore(play.attempt, play.moves));
      restoring = false;
    });
    if (this.#leavesResultFor(attempt)) history.pushState(null, "", attemptAddress(attempt));
    else history.replaceState(null, "", attemptAddress(attempt));
    this.#addressed = play;
    this.#show(play);
  }

  /** @param {Play} play */
  #titleOf({ attempt, history }) {
    const [game, daily, atlas] = [this.#title, attempt?.daily, attempt?.chart.atlas];
    if (daily) return say("{game} Daily {number}", { game, number: String(daily.number) });
    if (atlas) return say("{game} No. {number}", { game, number: atlas });
    return `${game} ${this.#game.sizeInWords(history.puzzle)}`;
  }

  /** @param {Play} play */
  #show(play) {
    find("#setup").hidden = find("#waiting").hidden = true;
    scrollTo(0, 0);
    this.#table = new Table(this.#game, play, {
      title: this.#titleOf(play),
      solo: this,
      menu: () => [
        { label: say("New puzzle"), run: () => openNew(play, this) },
        { label: say("Size, difficulty or number"), run: () => showDialog("another") },
        ...clubActions(play.attempt),
      ],
    });
    this.#table.view.focus();
    showTarget(this.#table);
    this.#ghosts?.showGhost(this.#table, this.#game);
    showResultWhenOver(this.#table, this, this.#connection);
    presetChoices(play);
  }
}

/** @param {Play} play */
function presetChoices({ attempt, goal }) {
  const form = /** @type {HTMLFormElement} */ (find("#choose-again"));
  form.size.value = attempt?.chart.size;
  offerGrades(form, attempt?.chart.asked_difficulty);
  form.seed.value = attempt?.chart.seed ?? "";
  if (form.goal) form.goal.value = goal;
}
