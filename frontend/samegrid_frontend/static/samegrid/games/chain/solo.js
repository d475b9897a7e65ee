/** What only a player alone has: Setup, the atlas, the fewest rods, Keep solving and reopening. */
import { api, ApiError } from "../../shell/net/api.js";
import { counted, say } from "../../shell/say.js";
import { actionButton, showingRefusal } from "../../shell/ui/buttons.js";
import { el, setText } from "../../shell/ui/dom.js";
import { createChartBar } from "./charts.js";
import { chooseFrom } from "./choose.js";
import { openSetup } from "./drafts.js";
import { editsOf } from "./edits.js";
import { carry } from "./positions.js";
import { CHAIN, CIRCUIT, rodsOf } from "./rules.js";

/** @import {Solo, Table} from "../../shell/play/table.js" */

const UNSENT = say("It can be reopened once the server has your last move.");

/** @param {Table} table */
function createFewest({ play }) {
  const element = el("p", { class: "muted" });
  /** @type {boolean | undefined} */
  let askedAfterFinish;

  async function draw() {
    const { attempt, goal } = play;
    if (!attempt || askedAfterFinish === Boolean(attempt.result)) return;
    const afterFinish = (askedAfterFinish = Boolean(attempt.result));
    const query = `by=fewest&page_size=1&goal=${goal}`;
    try {
      const { me } = await api("GET", `charts/${attempt.chart.id}/leaderboard?${query}`);
      if (afterFinish !== askedAfterFinish) return;
      setText(
        element,
        me?.fewest
          ? counted(
              "Your fewest on this puzzle: {count} rod",
              "Your fewest on this puzzle: {count} rods",
              me.fewest,
            )
          : say("Your fewest on this puzzle: none yet"),
      );
    } catch (error) {
      // Offline, the line is simply left out.
      if (!(error instanceof ApiError)) throw error;
    }
  }
  return { element, draw };
}

/** @param {Table} table @param {Solo} solo @param {string} goal */
function carryOn({ play, puzzle }, solo, goal) {
  if (play.attempt) return solo.open({ continue: play.attempt.id, goal });
  // A local play would be over at once if its last move still met the goal.
  solo.playLocally(puzzle, goal, goal === play.goal ? play.moves.slice(0, -1) : play.moves);
}

/** @param {Table} table @param {Solo} solo */
async function keepSolving(table, solo) {
  const { attempt, goal, history } = table.play;
  const facts = attempt?.chart.facts ?? {};
  const mayClose = goal === CHAIN && facts.closed_minimum !== null;
  if (!mayClose || history.board.closed) return carryOn(table, solo, goal);

  const atPar = rodsOf(history.board).length === facts.minimum;
  const chosen = await chooseFrom(
    say("Keep solving"),
    el("p", {}, say("Your chain carries over into practice. This result stands.")),
    el(
      "div",
      { class: "actions" },
      el(
        "button",
        { class: "button", value: CHAIN },
        atPar ? say("Try another way") : say("Shorten the chain"),
      ),
      el("button", { class: "button", value: CIRCUIT }, say("Make a circuit")),
    ),
  );
  if (chosen) await carryOn(table, solo, chosen);
}

/** In practice, a circuit that has finished its board can still be reopened. @param {Table} table */
const canReopen = ({ play, frame }) =>
  play.finished && frame.board.closed && !frame.solution && !play.attempt?.ranked;

/** @param {Table} table @param {Solo} solo */
async function reopen(table, solo) {
  const { play } = table;
  await play.settled();
  if (table.signal.aborted) return;
  if (play.attempt && !play.attempt.result) return table.say(UNSENT);
  await carry({ ...play.history.board, closed: false }, () => carryOn(table, solo, play.goal));
}

/** @param {Table} table @param {Solo} solo */
export function soloControls(table, solo) {
  const charts = createChartBar(table, solo);
  const fewest = createFewest(table);
  const setup = { label: say("Setup"), run: () => openSetup(table, solo) };
  if (editsOf(table.play).wereInterrupted()) showingRefusal(setup.run);
  return {
    canReopen: () => canReopen(table),
    reopen: () => reopen(table, solo),
    setupButton: actionButton(setup),
    chartBar: charts.element,
    fewest: fewest.element,
    draw: fewest.draw,
    menu: [{ label: say("Choose a board"), run: charts.showMenu }, setup],
    afterFinish: () => [
      { label: say("Keep solving"), run: () => keepSolving(table, solo) },
      ...(canReopen(table) ? [{ label: say("Reopen"), run: () => reopen(table, solo) }] : []),
    ],
    commands: { setup: setup.run, boards: charts.showMenu },
  };
}
