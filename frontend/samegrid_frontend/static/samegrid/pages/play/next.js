/** The puzzle after this one: from the same club or atlas, if this one came from either. */
import { api, ApiError, currentPlayer } from "../../shell/net/api.js";
import { serverNow } from "../../shell/net/clock.js";
import { actionRow } from "../../shell/ui/outcome.js";
import { showSheet } from "../../shell/ui/dialogs.js";
import { el, find } from "../../shell/ui/dom.js";
import { gradeInReach } from "../../shell/ui/grades.js";

/**
 * @import {Attempt} from "../../shell/net/types.js"
 * @import {Play} from "../../shell/play/play.js"
 * @import {Solo} from "../../shell/play/table.js"
 * @import {Action} from "../../shell/ui/buttons.js"
 */

/**
 * Another puzzle like this one, at the nearest size and grade on offer.
 * @param {Play} play
 */
export function newPuzzleRequest({ attempt, goal, history }) {
  const form = /** @type {HTMLFormElement} */ (find("#choose-again"));
  const wanted = attempt?.chart.size ?? Number(form.size.value);
  const sizes = [...form.size].map((radio) => Number(radio.value));
  const [size] = sizes.sort((a, b) => Math.abs(a - wanted) - Math.abs(b - wanted));
  const difficulty = gradeInReach(form, size, attempt?.chart.asked_difficulty);
  return { game: history.puzzle.game, size, difficulty, goal };
}

/**
 * The way back from a puzzle that a club has set.
 * @param {Attempt | null} attempt
 */
export function clubActions(attempt) {
  const id = attempt?.club;
  return id ? [{ label: "Back to your club", run: () => location.assign(`/clubs/${id}`) }] : [];
}

/**
 * Of the club's open puzzles that the player has not finished, the one that closes first.
 * @param {Attempt} attempt
 * @param {Solo} solo
 */
async function openNextInClub({ club, chart }, solo) {
  const { set_charts } = await api("GET", `clubs/${club}`);
  const me = currentPlayer();
  const [next] = set_charts
    .filter((task) => task.chart !== chart.id && task.closes_at > serverNow())
    .filter(({ results }) => !results.some((r) => r.player.id === me?.id && r.time_ms !== null))
    .sort((a, b) => a.closes_at - b.closes_at);
  if (next) await solo.open({ set_chart: next.id });
  return Boolean(next);
}

/**
 * The next that is not finished, going round to those that were skipped.
 * @param {Attempt} attempt
 * @param {Solo} solo
 */
async function openNextInAtlas({ game, goal, chart }, solo) {
  const { charts } = await api("GET", `atlas/${game}?goal=${goal}`);
  const here = Number(chart.atlas);
  for (const { number, state } of [...charts.slice(here), ...charts.slice(0, here - 1)]) {
    if (state === "finished") continue;
    try {
      await solo.open({ game, goal, atlas: number });
      return true;
    } catch (error) {
      // Not every chart offers every goal.
      if (!(error instanceof ApiError) || error.code !== "no_solution") throw error;
    }
  }
  return false;
}

/**
 * @param {string} text
 * @param {Action} back
 * @param {() => Promise<unknown>} openNew
 */
function sayNoneIsLeft(text, back, openNew) {
  const other = { label: "New puzzle", run: () => openNew().then(() => sheet.close()) };
  const actions = actionRow([other, { ...back, primary: true }]);
  const sheet = showSheet("That was the last", el("p", {}, text), actions);
}

/**
 * @param {Play} play
 * @param {Solo} solo
 */
export async function openNext(play, solo) {
  const { attempt } = play;
  const openNew = () => solo.open(newPuzzleRequest(play));
  if (attempt?.club) {
    if (await openNextInClub(attempt, solo)) return;
    const [back] = clubActions(attempt);
    sayNoneIsLeft("Your club has no other open puzzle for you.", back, openNew);
  } else if (attempt?.chart.atlas) {
    if (await openNextInAtlas(attempt, solo)) return;
    const run = () => location.assign(`/atlas/${attempt.game}`);
    const back = { label: "Back to the atlas", run };
    sayNoneIsLeft("You have finished every other puzzle of this atlas.", back, openNew);
  } else await openNew();
}
