/** The line over the board: title, ranked or practice, save state, clock and score. */
import { formatClock } from "../net/clock.js";
import { say } from "../say.js";
import { find, setText } from "../ui/dom.js";
import { announce } from "../ui/messages.js";
import { gradeInWords, standingInWords } from "../ui/words.js";
import { scoreOf } from "./history.js";
import { saveInWords } from "./save-words.js";

/** @import {Table} from "./table.js" */

const TICK_MS = 200;
const LOCAL = say("Your own board: nothing is timed, counted or saved.");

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
    const offline = play.saveState === "Offline";
    setText(
      field("standing"),
      setting.standing ?? (standing?.ranked ? say("Counts") : say("Practice")),
    );
    setText(field("reason"), standing ? standingInWords(standing) : (setting.reason ?? LOCAL));
    setText(field("save"), saveInWords(play));
    setText(field("score"), scoreOf(play.history));
    root.toggleAttribute("data-unsaved", offline || play.saveState === "Retrying");
    if (offline !== wasOffline)
      announce(offline ? say("Offline. You can keep playing.") : say("Back online."));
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
