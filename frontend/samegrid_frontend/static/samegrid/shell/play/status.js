/** The line over the board: title, ranked or practice, save state, clock and score. */
import { formatClock } from "../net/clock.js";
import { find, setText } from "../ui/dom.js";
import { announce } from "../ui/messages.js";
import { gradeInWords, standingInWords } from "../ui/words.js";
import { scoreOf } from "./history.js";

/** @import {Table} from "./table.js" */

const TICK_MS = 200;
const LOCAL = "Your own board: nothing is timed, ranked or saved.";

/** @param {Table} table */
export function showStatus({ root, play, setting, signal }) {
  /** @param {string} name */
  const field = (name) => find(`[data-field=${name}]`, root);
  let wasOffline = false;

  function tick() {
    const elapsed = play.elapsedMs;
    setText(field("clock"), Number.isFinite(elapsed) ? formatClock(elapsed) : "–");
  }

  function update() {
    const standing = play.attempt?.result ?? play.attempt;
    const offline = play.saveState.startsWith("Offline");
    setText(field("standing"), setting.standing ?? (standing?.ranked ? "Ranked" : "Practice"));
    setText(field("reason"), standing ? standingInWords(standing) : LOCAL);
    setText(field("save"), play.saveState);
    setText(field("score"), scoreOf(play.history));
    root.toggleAttribute("data-unsaved", offline || play.saveState.startsWith("Retrying"));
    if (offline !== wasOffline)
      announce(offline ? "Offline. You can keep playing." : "Back online.");
    wasOffline = offline;
    tick();
  }

  setText(field("title"), setting.title);
  setText(field("grade"), gradeInWords(play.attempt?.chart.difficulty));
  update();
  play.on("change", update, signal);
  const ticking = setInterval(tick, TICK_MS);
  signal.addEventListener("abort", () => clearInterval(ticking));
}
