/** A tournament's page, from the invitation to the podium. */
import { page } from "./tournament/data.js";
import { intervalView } from "./tournament/interval.js";
import { LiveTournament } from "./tournament/live.js";
import { invitation, lobby } from "./tournament/lobby.js";
import { isCountingDown, showSections } from "./tournament/page.js";
import { celebrateEnd } from "./tournament/podium.js";
import { resultsView } from "./tournament/results.js";
import { Seat } from "./tournament/seat.js";
import { renderSliding } from "./tournament/sliding.js";

const live = new LiveTournament(page.tournament, "player");
const seat = new Seat(live);
let isWatching = false;

function sectionFor() {
  const { phase, me, organising } = live.tournament;
  if (phase === "finished") return "results";
  if (!me && !organising && !isWatching && live.may("join")) return "invitation";
  if (phase === "lobby") return "lobby";
  if (seat.isTaken) return seat.isReady ? "table" : "waiting";
  return isCountingDown(live) ? "countdown" : "interval";
}

showSections(live, sectionFor, {
  invitation: invitation(live, () => {
    isWatching = true;
    live.emit("change");
  }),
  lobby: lobby(live),
  table: () => seat.draw(),
  interval: (section) => renderSliding(intervalView(live), section),
  results(section) {
    renderSliding(resultsView(live), section);
    celebrateEnd(live, section);
  },
});
