/** What only a player alone has: Setup, the atlas, the fewest rods and Keep solving. */
import { api, ApiError } from "../../shell/net/api.js";
import { actionButton } from "../../shell/ui/buttons.js";
import { el, setText } from "../../shell/ui/dom.js";
import { counted } from "../../shell/ui/words.js";
import { createChartBar } from "./charts.js";
import { chooseFrom } from "./choose.js";
import { CHAIN, CIRCUIT } from "./rules.js";
import { enterSetup } from "./setup.js";

/** @import {Solo, Table} from "../../shell/play/table.js" */

/** @param {Table} table */
function createFewest({ play }) {
  const element = el("p", { class: "muted" });
  /** @type {boolean | undefined} */
  let askedAfterFinish;

  async function draw() {
    const { attempt, goal } = play;
    if (!attempt || askedAfterFinish === Boolean(attempt.result)) return;
    const afterFinish = (askedAfterFinish = Boolean(attempt.result));
    const route = `charts/${attempt.chart.id}/leaderboard?by=fewest&page_size=1&goal=${goal}`;
    try {
      const { me } = await api("GET", route);
      if (afterFinish !== askedAfterFinish) return;
      setText(element, `Your fewest on this chart: ${me ? counted(me.fewest, "rod") : "none yet"}`);
    } catch (error) {
      // Offline, the line is simply left out.
      if (!(error instanceof ApiError)) throw error;
    }
  }
  return { element, draw };
}

/** @param {Table} table @param {Solo} solo */
async function keepSolving({ play, puzzle }, solo) {
  const { attempt } = play;
  /** @param {string} goal */
  function carryOn(goal) {
    if (attempt) return solo.open({ continue: attempt.id, goal });
    // A local play would be over at once if its last move still met the goal.
    solo.playLocally(puzzle, goal, goal === play.goal ? play.moves.slice(0, -1) : play.moves);
  }
  const mayClose = play.goal === CHAIN && attempt?.chart.facts.closed_minimum !== null;
  if (!mayClose || play.history.board.closed) return carryOn(play.goal);

  const goal = await chooseFrom(
    "Keep solving",
    el("p", {}, "Your chain carries over into practice. This result stands."),
    el(
      "div",
      { class: "actions" },
      el("button", { class: "button", value: CHAIN }, "Shorten the chain"),
      el("button", { class: "button", value: CIRCUIT }, "Make a circuit"),
    ),
  );
  if (goal) await carryOn(goal);
}

/** @param {Table} table @param {Solo} solo */
export function soloControls(table, solo) {
  const charts = createChartBar(table, solo);
  const fewest = createFewest(table);
  const setup = { label: "Setup", run: () => enterSetup(table, solo) };
  return {
    setupButton: actionButton(setup),
    chartBar: charts.element,
    fewest: fewest.element,
    draw: fewest.draw,
    menu: [{ label: "Choose a board", run: charts.showMenu }, setup],
    afterFinish: () => [{ label: "Keep solving", run: () => keepSolving(table, solo) }],
    commands: { setup: setup.run, boards: charts.showMenu },
  };
}
