/** A tournament on a projector. */
import { currentPlayer, ensurePlayer } from "../shell/net/api.js";
import { onPress } from "../shell/ui/buttons.js";
import { find } from "../shell/ui/dom.js";
import { render } from "../shell/ui/view.js";
import { page } from "./tournament/data.js";
import { LiveTournament } from "./tournament/live.js";
import { isCountingDown, showSections } from "./tournament/page.js";
import { celebrateEnd } from "./tournament/podium.js";
import { drawField, drawLobby, resultsView } from "./tournament/screen.js";

function show() {
  const live = new LiveTournament(page.tournament, "screen");
  function sectionFor() {
    const { phase } = live.tournament;
    if (phase === "lobby") return "lobby";
    if (phase === "finished") return "results";
    return isCountingDown(live) ? "countdown" : "field";
  }
  showSections(live, sectionFor, {
    lobby: (section) => drawLobby(live, section),
    field: (section) => drawField(live, section),
    results(section) {
      render(resultsView(live), section);
      celebrateEnd(live, section);
    },
  });
  // The room follows the organiser from the podium to the next lobby.
  let known = live.tournament;
  live.on("change", () => {
    const { next } = live.tournament;
    if (next && !known.next && known.phase === "finished") location.assign(`/t/${next}/screen`);
    known = live.tournament;
  });
}

if (currentPlayer()) show();
else onPress(find("#show"), () => ensurePlayer().then(show));
