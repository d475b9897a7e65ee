/**
 * Setup: the wall editor. It takes a table of its own, so the chart's attempt is left as it is.
 * The chain stays in view, and goes along to the new board as far as the walls let it.
 */
import { api } from "../../shell/net/api.js";
import { counted, say } from "../../shell/say.js";
import { actionButton } from "../../shell/ui/buttons.js";
import { el, setText } from "../../shell/ui/dom.js";
import { announce } from "../../shell/ui/messages.js";
import { share } from "../../shell/ui/share.js";
import { sharedLink } from "../../shell/ui/shared-links.js";
import { createBoard } from "./board.js";
import { createDisplays } from "./displays.js";
import { editsOf } from "./edits.js";
import { holds, same } from "./lattice.js";
import { carry } from "./positions.js";
import { CHAIN, fittedTo, MAX_POINTS, MAX_WALLS, rodsOf } from "./rules.js";
import { knownVerdict, noteChart, verdictInWords, verdictOn } from "./verdicts.js";
import { describe, pointsInWords } from "./words.js";

/**
 * @import {Cell, View} from "../../shell/game.js"
 * @import {Solo, Table} from "../../shell/play/table.js"
 * @import {ChainBoard, ChainPuzzle} from "./rules.js"
 * @import {Verdict} from "./verdicts.js"
 */

/**
 * @typedef {object} Origin
 * @property {Solo} solo
 * @property {() => unknown} leave Puts the board that Setup was opened from back on the table.
 * @property {ChainBoard} chain
 * @property {ReturnType<typeof editsOf>} kept
 * @property {boolean} local That board has no attempt.
 * @property {boolean} timed
 */

const PROMPT = say("Choose a point to add or remove a wall.");
const RESUMED = say("Your wall changes were kept. Cancel drops them.");

/**
 * A copy of the table's puzzle, and what mounts the editor on it.
 * @param {Table} table
 * @param {Solo} solo
 */
export async function draftOf({ play, puzzle }, solo) {
  const { attempt, goal } = play;
  if (attempt) noteChart(attempt);
  await play.settled();
  const leave = () =>
    attempt ? solo.reopen(attempt.id) : solo.playLocally(puzzle, goal, play.moves);
  const [chain, kept, local] = [play.history.board, editsOf(play), !attempt];
  const origin = { solo, leave, chain, kept, local, timed: !local && !play.over };
  return { draft: { ...puzzle }, mount: (/** @type {Table} */ table) => mountSetup(table, origin) };
}

/** @param {ChainPuzzle} puzzle @param {Cell} cell @returns {ChainPuzzle} */
function toggled({ game, points, walls }, cell) {
  const flip = (/** @type {Cell[]} */ cells) =>
    holds(cells, cell) ? cells.filter((other) => !same(cell, other)) : [...cells, cell];
  return { game, points: flip(points), walls: flip(walls) };
}

/** @param {ChainPuzzle} puzzle */
function sizeFault({ points, walls }) {
  if (!points.length) return say("A board needs at least one open point.");
  if (points.length > MAX_POINTS)
    return say("A board has at most {most} open points.", { most: MAX_POINTS });
  return walls.length > MAX_WALLS
    ? say("A board has at most {most} walls.", { most: MAX_WALLS })
    : null;
}

/**
 * @param {Table} table
 * @param {Origin} origin
 * @returns {View}
 */
function mountSetup(table, { solo, leave, chain, kept, local, timed }) {
  const edits = kept.cells();
  /** @type {ChainPuzzle} */
  let puzzle = edits.reduce(toggled, { ...table.puzzle });
  const resumed = edits.length ? puzzle : null;
  /** @type {Verdict | undefined} */
  let verdict;
  /** @type {Promise<unknown>} */
  let judged;

  function judge() {
    const asked = puzzle;
    const wanted = () => asked === puzzle && !table.signal.aborted;
    verdict = knownVerdict(asked);
    if (verdict) return;
    judged = verdictOn(asked, wanted).then((answer) => {
      if (!wanted()) return;
      verdict = answer;
      if (answer?.reason) table.say(answer.reason);
      draw();
    });
  }

  /** @param {Cell} cell */
  function toggle(cell) {
    const fault = sizeFault(toggled(puzzle, cell));
    table.say(fault ?? "");
    if (fault) return false;
    puzzle = toggled(puzzle, cell);
    kept.keep(puzzle, true);
    announce(holds(puzzle.walls, cell) ? say("Wall added") : say("Wall removed"));
    judge();
    table.redraw();
    return true;
  }

  /** The board as the server takes it, if it is proved solvable and the player's own. */
  async function proved() {
    if (verdict?.status === "failed") judge();
    while (!verdict && !table.signal.aborted) await judged;
    if (verdict?.status !== "solved") return null;
    return { puzzle, goal: verdict.facts.closed_minimum ? table.play.goal : CHAIN };
  }

  /** @param {ChainPuzzle} toKeep */
  function leaveKeeping(toKeep) {
    // A board with no attempt is itself an edit, which a reload would lose.
    kept.keep(toKeep, local);
    return leave();
  }
  const cancel = () => leaveKeeping(table.puzzle);
  const putAside = () => leaveKeeping(puzzle);

  function advice() {
    const cut = rodsOf(chain).length - rodsOf(fittedTo(puzzle, chain)).length;
    if (puzzle === resumed) return RESUMED;
    return cut
      ? counted(
          "A wall cuts {count} rod off the chain.",
          "A wall cuts {count} rods off the chain.",
          cut,
        )
      : PROMPT;
  }

  async function play() {
    if (
      table.puzzle.points.length === puzzle.points.length &&
      puzzle.points.every((point) => holds(table.puzzle.points, point))
    )
      return cancel();
    const request = await proved();
    if (table.signal.aborted) return;
    await carry(fittedTo(puzzle, chain), async () => {
      if (request) return solo.open(request).then(kept.drop);
      kept.passOnTo(puzzle);
      solo.playLocally(puzzle, table.play.goal);
    });
  }

  /** @param {(request: object) => Promise<void>} use */
  const onceProved = (use) => async () => {
    const request = await proved();
    if (table.signal.aborted) return;
    if (request) await use(request);
    else table.say(say("Only a new board that has a solution can be raced or shared."));
  };

  /** @param {object} request */
  async function shareBoard(request) {
    const attempt = await api("POST", "attempts", request);
    const { url } = await api("POST", "challenges", { attempt: attempt.id, puzzle_only: true });
    if (await share(say("Try my Chain board."), sharedLink(url))) table.say(say("Link copied."));
  }

  const actions = [
    { label: say("Play"), primary: true, run: play },
    { label: say("verb::Race"), run: onceProved(solo.race) },
    { label: say("Share"), run: onceProved(shareBoard) },
    { label: say("Cancel"), run: cancel },
  ];
  const buttons = actions.map(actionButton);
  const [headline, detail, count] = [el("strong"), el("span"), el("span", { class: "muted" })];
  const status = el("p", { role: "status" }, headline, detail);
  const surface = createBoard(table, (cell) => toggle(cell) && edits.push(cell));
  createDisplays(surface.element);
  const note = timed
    ? say("The board you came from is kept as it was, and its clock runs on.")
    : say("The board you came from is kept as it was.");
  table.pad.append(
    el("div", { class: "chain-verdict" }, status, count),
    el("div", { class: "actions chain-setup" }, ...buttons),
  );
  table.extras.append(
    el("div", { class: "chain-extras" }, surface.zoomControl, el("p", { class: "muted" }, note)),
  );

  function draw() {
    surface.draw({ puzzle, board: fittedTo(puzzle, chain), targets: [], faults: [] });
    const [head, rest] = verdictInWords(verdict);
    setText(headline, head);
    setText(detail, rest);
    setText(count, pointsInWords(puzzle.points.length));
    headline.toggleAttribute("data-busy", !verdict);
    for (const button of buttons.slice(1, 3)) {
      button.setAttribute("aria-disabled", String(verdict?.status !== "solved"));
    }
  }

  function undo() {
    const cell = edits.pop();
    if (cell) toggle(cell);
  }

  kept.keep(puzzle, true);
  judge();
  return {
    draw,
    advice,
    focus: surface.focus,
    describe: () => describe(puzzle, fittedTo(puzzle, chain)),
    menu: () => actions,
    commands: {
      ...surface.commands,
      undo,
      back: putAside,
      setup: putAside,
      restart() {
        while (edits.length) undo();
      },
    },
  };
}
