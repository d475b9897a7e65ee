/** A hint in play, in three presses: where to look, its summary, and the move. */
import { api } from "../net/api.js";
import { loadPart } from "../net/parts.js";
import { acceptsHelp, canAssist } from "../play/assist.js";
import { say } from "../say.js";
import { whileBusy } from "../ui/buttons.js";
import { fill, find, setAttributes, setText } from "../ui/dom.js";
import { announce } from "../ui/messages.js";
import { lightOfSummary, movesOf, UNLIT } from "./light.js";

/**
 * @import {Commands} from "../game.js"
 * @import {History} from "../play/history.js"
 * @import {Table} from "../play/table.js"
 * @import {Action} from "../ui/buttons.js"
 * @import {Hint, Light} from "./light.js"
 * @import {createReasoning} from "./reasoning.js"
 */

const NEXT_PRESS = { closed: say("Hint"), where: say("Show me"), told: say("Make the move") };
const OFFLINE = say("A hint cannot come while you are offline. You can keep playing.");
const UNSAVED = say("Your last moves are not saved yet. Ask again in a moment.");
const OVERTAKEN = say("The board changed before the hint came. Ask again.");

/** Most puzzles are solved with no hint, so the code that shows one comes with the first. */
async function loadTelling() {
  const parts = Promise.all([import("./cells.js"), import("./reasoning.js")]);
  const [{ pickOutCells }, { createReasoning }] = await loadPart(parts);
  return { pickOutCells, createReasoning };
}

export class Coach {
  /** @type {Light} */
  light = UNLIT;
  /** @type {keyof typeof NEXT_PRESS} */
  #stage = "closed";
  /** @type {{hint: Hint, history: History} | undefined} Kept when closed, to reopen at once. */
  #latest;
  /** @type {ReturnType<typeof createReasoning> | undefined} */
  #reasoning;
  /** @type {Awaited<ReturnType<typeof loadTelling>> | undefined} */
  #telling;
  #table;
  #button;

  /** @type {Commands} */
  commands = {
    hint: () => this.#press(),
    closeHint: () => this.#close(),
    previousStep: () => this.#reasoning?.turn(-1),
    nextStep: () => this.#reasoning?.turn(1),
  };

  /** @param {Table} table */
  constructor(table) {
    this.#table = table;
    this.#button = find("[data-command=hint]", table.root);
    this.#enter("closed");
  }

  get isOpen() {
    return this.#stage !== "closed";
  }

  /** Where to look, in words, until the reasoning takes their place. */
  get nudge() {
    return this.#stage === "where" ? (this.#latest?.hint.nudge ?? "") : "";
  }

  get #isOffered() {
    return canAssist(this.#table) && !this.#table.locked;
  }

  /** @returns {Action[]} A controller reaches hints through these. */
  menu() {
    if (!this.#isOffered) return [];
    const turns = this.#reasoning?.turns() ?? [];
    return [
      ...turns.map(({ label, way }) => ({ label, run: () => this.#reasoning?.turn(way) })),
      { label: NEXT_PRESS[this.#stage], run: () => this.#table.run("hint") },
    ];
  }

  /** Before each draw of the table: a hint lasts only as long as its position. */
  keepUp() {
    const isStale = this.#latest?.history !== this.#table.play.history;
    if (this.isOpen && (isStale || !this.#isOffered)) this.#enter("closed");
    this.#button.hidden = !this.#isOffered;
  }

  async #press() {
    const table = this.#table;
    if (!this.#isOffered) {
      if (table.play.attempt?.racing && !table.locked)
        table.say(say("There are no hints in a race."));
      return;
    }
    if (this.#latest?.history !== table.play.history) {
      await whileBusy(this.#button, () => this.#fetch());
    } else if (this.#stage === "closed") this.#showWhere(this.#latest.hint);
    else if (this.#stage === "where") this.#tell(this.#latest.hint);
    else this.#makeMove(this.#latest.hint);
  }

  async #fetch() {
    const table = this.#table;
    const { play } = table;
    if (play.saveState.startsWith("Offline")) return table.say(OFFLINE);
    if (!(await acceptsHelp(table, say("Take a hint")))) return;
    this.#telling ??= await loadTelling();
    await play.settled();
    if (!this.#isOffered || table.signal.aborted) return;
    if (play.saveState !== "Saved") return table.say(UNSAVED);
    const { history, moves } = play;
    const seq = moves.length;
    const hint = await api("POST", `attempts/${play.attempt?.id}/hint`);
    if (!this.#isOffered || table.signal.aborted) return;
    if (play.history !== history || hint.seq !== seq) return table.say(OVERTAKEN);
    this.#latest = { hint, history };
    this.#showWhere(hint);
  }

  /** @param {Hint} hint */
  #showWhere({ look }) {
    this.#enter("where");
    this.#shine({ ...UNLIT, look });
  }

  /** @param {Hint} hint */
  #tell(hint) {
    const reasoning = this.#telling?.createReasoning(hint, (light) => this.#shine(light));
    this.#enter("told", reasoning);
    this.#shine(lightOfSummary(hint));
    reasoning?.speak();
  }

  /** @param {Hint} hint */
  #makeMove(hint) {
    const subjects = hint.steps.at(-1)?.cells ?? [];
    if (!this.#table.move(...movesOf(hint))) return;
    const cell = this.#table.stage.querySelector(`[data-cell="${subjects[0]}"]`);
    announce(`${say("Move made.")} ${cell?.getAttribute("aria-label") ?? ""}`);
  }

  #close() {
    this.#enter("closed");
    this.#table.redraw();
  }

  /** @param {Light} light */
  #shine(light) {
    this.light = light;
    this.#table.redraw();
    this.#table.say("");
    this.#telling?.pickOutCells(this.#table.stage, light);
  }

  /**
   * @param {keyof typeof NEXT_PRESS} stage
   * @param {ReturnType<typeof createReasoning>} [reasoning]
   */
  #enter(stage, reasoning) {
    const { root } = this.#table;
    const losesFocus = root.querySelector(":is(.hint-words, .hint-tools) :focus");
    this.#stage = stage;
    this.#reasoning = reasoning;
    this.light = UNLIT;
    this.#telling?.pickOutCells(this.#table.stage, UNLIT);
    setAttributes(root, { "data-hint": this.isOpen && stage });
    fill(find(".hint-words", root), reasoning?.element);
    fill(find(".hint-turns", root), reasoning?.arrows);
    this.#button.dataset.meaning = stage;
    setText(find("span", this.#button), NEXT_PRESS[stage]);
    if (losesFocus) this.#table.view.focus();
  }
}
