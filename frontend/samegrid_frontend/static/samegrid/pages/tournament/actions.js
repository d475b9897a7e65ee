/** What the viewer can do, for a section's buttons or for the table's menu. */
import { ask, showDialog } from "../../shell/ui/dialogs.js";
import { html, nothing } from "../../shell/ui/view.js";
import { buttonView, linkView } from "./pieces.js";

/**
 * @import {Action} from "../../shell/ui/buttons.js"
 * @import {LiveTournament} from "./live.js"
 */

const END = {
  title: "End this tournament now?",
  text: "The puzzles solved so far count, and the table becomes final.",
  confirm: "End it",
};
const CALL_OFF = {
  title: "Call this tournament off?",
  text: "Nobody will be able to join it or play it.",
  confirm: "Call it off",
};
const GIVE_UP = {
  title: "Give up this round?",
  text: "You get no points for it. You stay in the tournament.",
  confirm: "Give up",
};
const LEAVE = {
  title: "Leave this tournament?",
  text: "You keep your points, and you can come back while it is on.",
  confirm: "Leave",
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
  const start = isBreak ? "Start next round" : scheduled ? "Start now" : "Start tournament";
  return [
    ...offer(live, "start", start, { primary: isBreak ? live.secondsLeft === null : !scheduled }),
    ...offer(live, "pause", isBreak ? "Pause" : "Pause after this round"),
    ...offer(live, "resume", isBreak ? "Resume" : "Do not pause"),
  ];
}

/** @param {LiveTournament} live */
export function managingActions(live) {
  const manage = { label: "Manage players", run: () => showDialog("manage") };
  const ending =
    live.tournament.phase === "lobby"
      ? offer(live, "end", "Call it off", { question: CALL_OFF })
      : offer(live, "end", "End early", { question: END });
  return [...(live.may("moderate") ? [manage] : []), ...ending];
}

/** @param {LiveTournament} live */
export function joiningActions(live) {
  const { organising, me } = live.tournament;
  if (me) return offer(live, "join", "Come back in", { primary: true });
  return offer(live, "join", organising ? "Play too" : "Join", { primary: !organising });
}

/** @param {LiveTournament} live */
export function leavingActions(live) {
  const { phase, organising } = live.tournament;
  const question = phase === "lobby" ? undefined : LEAVE;
  return [
    ...offer(live, "resign", "Give up this round", { question: GIVE_UP }),
    ...offer(live, "leave", organising ? "Organise without playing" : "Leave", { question }),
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
