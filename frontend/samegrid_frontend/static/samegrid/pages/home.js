/** The home page's buttons. The server has chosen the game that they start. */
import { api } from "../shell/net/api.js";
import { hostRace, raceTheComputer } from "../shell/net/navigation.js";
import { say } from "../shell/say.js";
import { onPress, onPressOfAny } from "../shell/ui/buttons.js";
import { find } from "../shell/ui/dom.js";
import { announce } from "../shell/ui/messages.js";

/**
 * The row keeps its place, so that nothing moves under a finger and a slip can be undone.
 * @param {HTMLElement} button
 */
async function dismissOrRestore(button) {
  const id = String(button.dataset.dismiss);
  const link = find(`#attempt-${id}`);
  const dismissed = !link.hidden;
  await api("POST", `attempts/${id}/dismiss`, { dismissed });
  link.hidden = dismissed;
  find(`#attempt-${id} + p`).hidden = !dismissed;
  button.textContent = button.dataset.meaning = dismissed
    ? say("bring back::Undo")
    : say("Dismiss");
  announce(dismissed ? say("The puzzle is dismissed.") : say("The puzzle is back in the list."));
}

const computer = find("#race-computer");
onPress(computer, () => raceTheComputer({ game: String(computer.dataset.game), level: true }));
onPressOfAny("[data-race]", ({ dataset }) => hostRace({ game: dataset.race, level: true }));
onPressOfAny("[data-dismiss]", dismissOrRestore);
