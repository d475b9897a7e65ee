/** Who won. */
import { say } from "../../shell/say.js";
import { celebrate } from "../../shell/ui/celebrate.js";
import { podium, PODIUM_STEPS } from "../../shell/ui/podium.js";
import { sayView } from "../../shell/ui/say-view.js";
import { html } from "../../shell/ui/view.js";
import { page } from "./data.js";
import { pointsInWords, teamInWords } from "./words.js";

/** @import {LiveTournament} from "./live.js" */

/** Only an end that is seen live is celebrated, and only once. */
let isCelebrated = page.tournament.phase === "finished";

/** @param {LiveTournament} live */
export const scorersOf = ({ leaders }) => leaders.filter(({ points }) => points > 0);

/** @param {LiveTournament} live */
export function winnerView(live) {
  const { round, teams, held } = live.tournament;
  if (!round) return say("It was called off");
  const winners = scorersOf(live).filter(({ rank }) => rank === 1);
  if (!winners.length) return held ? say("No finish counts yet") : say("Nobody solved a puzzle");
  const [team, tied] = teams.filter(({ rank }) => rank === 1);
  if (tied) return say("The teams tie");
  if (team)
    return sayView("The winning team is {team}", {
      team: html`<bdi>${teamInWords(team.name)}</bdi>`,
    });
  if (winners.length > 1) return say("It is a tie");
  if (winners[0] === live.me) return say("You win");
  return sayView("{name} wins", { name: html`<bdi>${live.nameOf(winners[0].player)}</bdi>` });
}

/** @param {LiveTournament} live */
export const podiumView = (live) =>
  podium(
    scorersOf(live).map(({ rank, player, points }) => ({
      rank,
      player,
      name: html`<bdi>${live.nameOf(player)}</bdi>`,
      figure: pointsInWords(live.tournament, points),
    })),
  );

/**
 * For the room, and for those on the podium.
 * @param {LiveTournament} live
 * @param {HTMLElement} section
 */
export function celebrateEnd({ role, me }, section) {
  const steps = section.querySelector(".podium");
  const isOwn = me && me.points > 0 && me.rank <= PODIUM_STEPS;
  if (!isCelebrated && steps && (role === "screen" || isOwn)) celebrate(steps);
  isCelebrated = true;
}
