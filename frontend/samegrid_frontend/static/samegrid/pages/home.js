import { hostRace, raceTheComputer } from "../shell/net/navigation.js";
import { saves } from "../shell/play/saves.js";
import { onPress } from "../shell/ui/buttons.js";
import { find } from "../shell/ui/dom.js";

for (const button of document.querySelectorAll("button")) {
  const { race: game, size } = button.dataset;
  if (game) onPress(button, () => hostRace({ game, size: Number(size) }));
}

const [latest] = saves.recent();
if (latest) find("#play").setAttribute("href", `/play/${latest.game}`);

const computer = find("#race-computer");
onPress(computer, () => raceTheComputer({ game: latest?.game ?? String(computer.dataset.game) }));
