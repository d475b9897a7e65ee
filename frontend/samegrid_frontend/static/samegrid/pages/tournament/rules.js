/** The Rules dialog, which holds those of each of the tournament's games. */
import { say } from "../../shell/say.js";
import { showDialog } from "../../shell/ui/dialogs.js";

/** @param {string[]} games Whose rules it is to show. */
export function chooseRules(games) {
  for (const part of document.querySelectorAll("#rules [data-game]")) {
    part.toggleAttribute("hidden", !games.includes(part.getAttribute("data-game") ?? ""));
  }
}

/** @param {string[]} games */
export const rulesAction = (games) => ({
  label: say("Rules"),
  run() {
    chooseRules(games);
    showDialog("rules");
  },
});
