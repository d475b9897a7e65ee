/** Setup: the wall editor. It takes a table of its own, so the chart's attempt is left as it is. */
import { api } from "../../shell/net/api.js";
import { actionButton } from "../../shell/ui/buttons.js";
import { el, setText } from "../../shell/ui/dom.js";
import { announce } from "../../shell/ui/messages.js";
import { share } from "../../shell/ui/share.js";
import { counted } from "../../shell/ui/words.js";
import { createBoard } from "./board.js";
import { holds, same } from "./lattice.js";
import { CHAIN, EMPTY, MAX_POINTS, MAX_WALLS } from "./rules.js";
import { knownVerdict, noteChart, verdictInWords, verdictOn } from "./verdicts.js";
import { describe } from "./words.js";

/**
 * @import {Cell, View} from "../../shell/game.js"
 * @import {Solo, Table} from "../../shell/play/table.js"
 * @import {ChainPuzzle} from "./rules.js"
 * @import {Verdict} from "./verdicts.js"
 */

/** @typedef {{solo: Solo, leave: () => unknown, timed: boolean}} Origin */

const PROMPT = "Choose a point to add or remove a wall.";

/** @type {WeakMap<ChainPuzzle, Origin>} Puzzles that are on the table to be edited. */
export const drafts = new WeakMap();

/** @param {Table} table @param {Solo} solo */
export async function enterSetup({ play, puzzle }, solo) {
  const { attempt, goal } = play;
  if (attempt) noteChart(attempt);
  await play.settled();
  const draft = { ...puzzle };
  const leave = () =>
    attempt ? solo.reopen(attempt.id) : solo.playLocally(puzzle, goal, play.moves);
  drafts.set(draft, { solo, leave, timed: Boolean(attempt) && !play.over });
  solo.playLocally(draft, goal);
}

/** @param {ChainPuzzle} puzzle @param {Cell} cell @returns {ChainPuzzle} */
function toggled({ game, points, walls }, cell) {
  const flip = (/** @type {Cell[]} */ cells) =>
    holds(cells, cell) ? cells.filter((other) => !same(cell, other)) : [...cells, cell];
  return { game, points: flip(points), walls: flip(walls) };
}

/** @param {ChainPuzzle} puzzle */
function sizeFault({ points, walls }) {
  if (!points.length) return "A board needs at least one open point.";
  if (points.length > MAX_POINTS) return `A board has at most ${MAX_POINTS} open points.`;
  return walls.length > MAX_WALLS ? `A board has at most ${MAX_WALLS} walls.` : null;
}

/**
 * @param {Table} table
 * @param {Origin} origin
 * @returns {View}
 */
export function mountSetup(table, { solo, leave, timed }) {
  /** @type {ChainPuzzle} */
  let puzzle = { ...table.puzzle };
  /** @type {Verdict | undefined} */
  let verdict;
  /** @type {Promise<unknown>} */
  let judged;
  /** @type {Cell[]} */
  const edits = [];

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
    announce(holds(puzzle.walls, cell) ? "Wall added" : "Wall removed");
    judge();
    draw();
    return true;
  }

  /** The board as the server takes it, if it is proved solvable and the player's own. */
  async function proved() {
    if (verdict?.status === "failed") judge();
    while (!verdict && !table.signal.aborted) await judged;
    if (verdict?.status !== "solved") return null;
    return { puzzle, goal: verdict.facts.closed_minimum ? table.play.goal : CHAIN };
  }

  async function play() {
    if (
      table.puzzle.points.length === puzzle.points.length &&
      puzzle.points.every((point) => holds(table.puzzle.points, point))
    )
      return leave();
    const request = await proved();
    if (table.signal.aborted) return;
    if (request) await solo.open(request);
    else solo.playLocally({ ...puzzle }, table.play.goal);
  }

  /** @param {(request: object) => Promise<void>} use */
  const onceProved = (use) => async () => {
    const request = await proved();
    if (table.signal.aborted) return;
    if (request) await use(request);
    else table.say("Only a new board that is proved solvable can be raced or shared.");
  };

  /** @param {object} request */
  async function shareBoard(request) {
    const attempt = await api("POST", "attempts", request);
    const { url } = await api("POST", "challenges", { attempt: attempt.id, puzzle_only: true });
    if (await share("Try my Chain board.", url)) table.say("Link copied.");
  }

  const actions = [
    { label: "Play", primary: true, run: play },
    { label: "Race", run: onceProved(solo.race) },
    { label: "Share", run: onceProved(shareBoard) },
    { label: "Cancel", run: leave },
  ];
  const buttons = actions.map(actionButton);
  const [headline, detail, count] = [el("strong"), el("span"), el("span", { class: "muted" })];
  const status = el("p", { role: "status" }, headline, detail);
  const surface = createBoard(table, (cell) => toggle(cell) && edits.push(cell));
  const note = `The board you came from is kept as it was${timed ? ", and its clock runs on" : ""}.`;
  table.pad.append(
    el("div", { class: "chain-verdict" }, status, count),
    el("div", { class: "actions chain-setup" }, ...buttons),
  );
  table.extras.append(
    el("div", { class: "chain-extras" }, surface.zoomControl, el("p", { class: "muted" }, note)),
  );

  function draw() {
    surface.draw({ puzzle, board: EMPTY, targets: [], faults: [] });
    const [head, rest] = verdictInWords(verdict);
    setText(headline, head);
    setText(detail, rest);
    setText(count, counted(puzzle.points.length, "point"));
    headline.toggleAttribute("data-busy", !verdict);
    for (const button of buttons.slice(1, 3)) {
      button.setAttribute("aria-disabled", String(verdict?.status !== "solved"));
    }
  }

  function undo() {
    const cell = edits.pop();
    if (cell) toggle(cell);
  }

  judge();
  return {
    draw,
    advice: () => PROMPT,
    focus: surface.focus,
    describe: () => describe(puzzle, EMPTY),
    menu: () => actions,
    commands: {
      ...surface.commands,
      undo,
      back: leave,
      setup: leave,
      restart() {
        while (edits.length) undo();
      },
    },
  };
}
