/** The puzzle after this one, which the server chooses. */
import { api, unlessRefused } from "../../shell/net/api.js";
import { say } from "../../shell/say.js";
import { showSheet } from "../../shell/ui/dialogs.js";
import { el } from "../../shell/ui/dom.js";
import { actionRow } from "../../shell/ui/outcome.js";

/**
 * @import {Attempt} from "../../shell/net/types.js"
 * @import {Play} from "../../shell/play/play.js"
 * @import {Solo} from "../../shell/play/table.js"
 * @import {Action} from "../../shell/ui/buttons.js"
 */

/**
 * The way back from a puzzle that a club has set.
 * @param {Attempt | null} attempt
 */
export function clubActions(attempt) {
  const id = attempt?.club;
  return id
    ? [{ label: say("Back to your club"), run: () => location.assign(`/clubs/${id}`) }]
    : [];
}

/**
 * A board with no attempt leads to the player's level.
 * @param {Play} play
 */
async function waysOn({ attempt, goal, history }) {
  if (attempt) return api("GET", `panels/next/${attempt.id}`);
  const request = { game: history.puzzle.game, goal, level: true };
  return { next: request, new: request, offer: null };
}

/**
 * Another like this one, from no club or atlas.
 * @param {Play} play
 * @param {Solo} solo
 */
export async function openNew(play, solo) {
  await solo.open((await waysOn(play)).new);
}

/**
 * @param {Play} play
 * @param {Solo} solo
 */
export async function openNext(play, solo) {
  const ways = await waysOn(play);
  if (ways.next) return solo.open(ways.next);
  const [toClub] = clubActions(play.attempt);
  const run = () => location.assign(`/atlas/${play.history.puzzle.game}`);
  const back = toClub ?? { label: say("Back to the collection"), run };
  const text = toClub
    ? say("Your club has no other open puzzle for you.")
    : say("You have finished every other puzzle of this collection.");
  const other = {
    label: say("New puzzle"),
    run: () => solo.open(ways.new).then(() => sheet.close()),
  };
  const actions = actionRow([other, { ...back, primary: true }]);
  const sheet = showSheet(say("That was the last"), el("p", {}, text), actions);
}

/**
 * Another level, if the finish speaks for one. Taking it makes it the player's own.
 * @param {Play} play
 * @param {Solo} solo
 * @returns {Promise<Action & {reason: string, up: boolean} | null>}
 */
export async function levelOffer(play, solo) {
  const offer = (await unlessRefused(waysOn(play)))?.offer;
  if (!offer) return null;
  const { label, reason, up, request } = offer;
  return { label, reason, up, run: () => solo.open(request) };
}
