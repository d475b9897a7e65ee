/** The commands that every game has. */
import { say } from "../say.js";
import { ask, showDialog, showSheet } from "../ui/dialogs.js";
import { find } from "../ui/dom.js";
import { announce } from "../ui/messages.js";
import { api } from "../net/api.js";
import { assist, canReveal } from "./assist.js";
import { showMenu } from "./menu.js";
import { pause, resume } from "./pause.js";

/**
 * @import {Commands} from "../game.js"
 * @import {Table} from "./table.js"
 */

const RESTART = {
  title: say("Restart this puzzle?"),
  text: say("The board and the undo history are cleared. The clock runs on."),
  confirm: say("Restart"),
};

const LEAVE = {
  title: say("Leave this puzzle?"),
  text: say("Your board is kept, but the clock runs on while you are away."),
  confirm: say("a puzzle::Leave"),
};

/**
 * A daily or a club's puzzle cannot be had afresh, so a stray key must not leave it running.
 * @param {Table} table
 */
async function leave({ play, puzzle }) {
  const { open_contest: contest, club } = play.attempt ?? {};
  if (contest && !play.over && !play.paused && !(await ask(LEAVE))) return;
  if (contest?.kind === "daily") location.assign("/daily");
  else location.assign(contest && club ? `/clubs/${club}` : `/atlas/${puzzle.game}`);
}

/**
 * @param {Table} table
 * @returns {Commands}
 */
export function shellCommands(table) {
  /** @param {string} id */
  const reveal = (id) => api("POST", `attempts/${id}/reveal`);
  /** @type {number[][] | null | undefined} */
  let solution = null;
  return {
    undo: () => table.move({ op: "undo" }) && announce(say("Undone")),
    redo: () => table.move({ op: "redo" }) && announce(say("Redone")),
    restart: async () => !table.locked && (await ask(RESTART)) && table.move({ op: "restart" }),
    pause: () => (table.play.paused ? resume(table) : pause(table)),
    menu: () => showMenu(table),
    rules: () => showDialog("rules"),
    settings: () => showDialog("settings"),
    text: () => showSheet(say("Board as text"), ...table.view.describe()),

    back() {
      if (table.coach.isOpen) table.run("closeHint");
      else if (table.frame.solution) table.run("solution");
      else if (table.setting.solo) leave(table);
    },

    async solution() {
      if (table.frame.solution) {
        table.showSolution(null);
        return table.view.focus();
      }
      if (!canReveal(table)) return;
      solution ??= (await assist(table, say("Reveal solution"), reveal))?.solution;
      if (!solution) return;
      table.showSolution(solution);
      find(".solution-bar button", table.root).focus();
    },
  };
}
