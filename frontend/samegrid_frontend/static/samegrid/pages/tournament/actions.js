/** What the viewer can do, for a section's buttons or for the table's menu. */
import { say } from "../../shell/say.js";
import { ask, showDialog } from "../../shell/ui/dialogs.js";
import { html, nothing } from "../../shell/ui/view.js";
import { buttonView, linkView } from "./pieces.js";

/**
 * @import {Action} from "../../shell/ui/buttons.js"
 * @import {LiveTournament} from "./live.js"
 */

const END = {
  title: say("End this tournament now?"),
  text: say("The puzzles solved so far count, and the table becomes final."),
  confirm: say("End it"),
};
const CALL_OFF = {
  title: say("Call this tournament off?"),
  text: say("Nobody will be able to join it or play it."),
  confirm: say("Call it off"),
};
const GIVE_UP = {
  title: say("Give up this round?"),
  text: say("You get no points for it. You stay in the tournament."),
  confirm: say("Give up"),
};
const LEAVE = {
  title: say("Leave this tournament?"),
  text: say("You keep your points, and you can come back while it is on."),
  confirm: say("Leave"),
};

/**
 * An action if the server allows it, in a list to be spread.
 * @param {LiveTournament} live
 * @param {Parameters<LiveTournament["may"]>[0]} act
 * @param {string} label
 * @param {{question?: typeof END, primary?: boolean}} [options]
 * @returns {Action[]}
 */
function offer(live, act, label, { question, primary } = {}) {
  const run = async () => (!question || (await ask(question))) && live.request(act);
  return live.may(act) ? [{ label, run, primary }] : [];
}

/** @param {LiveTournament} live */
export function conductingActions(live) {
  const { phase, scheduled } = live.tournament;
  const isBreak = phase === "break";
  const start = isBreak
    ? say("Start next round")
    : scheduled
      ? say("Start now")
      : say("Start tournament");
  return [
    ...offer(live, "start", start, { primary: isBreak ? live.secondsLeft === null : !scheduled }),
    ...offer(live, "pause", isBreak ? say("verb::Pause") : say("Pause after this round")),
    ...offer(live, "resume", isBreak ? say("Resume") : say("Do not pause")),
  ];
}

/** @param {LiveTournament} live */
export function managingActions(live) {
  const manage = { label: say("Manage players"), run: () => showDialog("manage") };
  const ending =
    live.tournament.phase === "lobby"
      ? offer(live, "end", say("Call it off"), { question: CALL_OFF })
      : offer(live, "end", say("End early"), { question: END });
  return [...(live.may("moderate") ? [manage] : []), ...ending];
}

/** @param {LiveTournament} live */
export function joiningActions(live) {
  const { organising, me } = live.tournament;
  if (me) return offer(live, "join", say("Come back in"), { primary: true });
  return offer(live, "join", organising ? say("Play too") : say("Join"), { primary: !organising });
}

/** @param {LiveTournament} live */
export function leavingActions(live) {
  const { phase, organising } = live.tournament;
  const question = phase === "lobby" ? undefined : LEAVE;
  return [
    ...offer(live, "resign", say("Give up this round"), { question: GIVE_UP }),
    ...offer(live, "leave", organising ? say("Organise without playing") : say("Leave"), {
      question,
    }),
  ];
}

/**
 * The buttons that a section puts first.
 * @param {LiveTournament} live
 */
export function mainButtons(live) {
  const actions = [...conductingActions(live), ...joiningActions(live)];
  return actions.length ? html`<div class="actions">${actions.map(buttonView)}</div>` : nothing;
}

/**
 * For a row of `links`.
 * @param {LiveTournament} live
 */
export const quietButtons = (live) =>
  [...managingActions(live), ...leavingActions(live)].map(linkView);
