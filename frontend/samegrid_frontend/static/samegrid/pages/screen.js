/** A race on a projector. */
import { currentPlayer, ensurePlayer } from "../shell/net/api.js";
import { onPress } from "../shell/ui/buttons.js";
import { find } from "../shell/ui/dom.js";
import { render } from "../shell/ui/view.js";
import { openRoom, showSections } from "./race/page.js";
import { racePlot } from "./race/plot.js";
import { celebrateWin } from "./race/podium.js";
import { boardCards } from "./race/rivals.js";
import { fieldView } from "./screen/field.js";
import { drawLobby } from "./screen/lobby.js";
import { followRematch, resultsView } from "./screen/podium.js";

/** @type {Record<string, string>} */
const SECTIONS = { lobby: "lobby", countdown: "countdown", running: "field", finished: "results" };

async function connect() {
  const { room, game } = await openRoom("screen");
  const cards = boardCards(room, game);
  const plot = racePlot(room);
  showSections(room, ({ race }) => SECTIONS[race.state], {
    lobby: () => drawLobby(room),
    field: (section) => render(fieldView(room, cards), section),
    results: (section) => {
      render(resultsView(room, plot), section);
      celebrateWin(room, section);
    },
  });
  room.on("race", () => followRematch(room));
}

if (currentPlayer()) connect();
else onPress(find("#show"), () => ensurePlayer().then(connect));
