/** Joins the board, the pad and the further controls into the view of a chart in play. */
import { canReveal } from "../../shell/play/assist.js";
import { sameBoard } from "../../shell/play/history.js";
import { counted, say } from "../../shell/say.js";
import { el } from "../../shell/ui/dom.js";
import { announce } from "../../shell/ui/messages.js";
import { createBoard } from "./board.js";
import { createDisplays } from "./displays.js";
import { distance, heading, same } from "./lattice.js";
import { createPad } from "./pad.js";
import { createPlayback } from "./playback.js";
import { createPositions } from "./positions.js";
import { canClose, CIRCUIT, nextStops, rodsOf } from "./rules.js";
import { soloControls } from "./solo.js";
import { describe, newsOf, rodInWords } from "./words.js";

/**
 * @import {Cell, Frame, View} from "../../shell/game.js"
 * @import {Table} from "../../shell/play/table.js"
 * @import {ChainBoard} from "./rules.js"
 */

/** A controller cannot reach the page's buttons while it has the board, so its menu has them. */
const CONTROLLER_MENU = {
  backToStart: say("Back to start"),
  save: say("Save position"),
  restore: say("Restore position"),
  zoomIn: say("Zoom in"),
  zoomOut: say("Zoom out"),
};

/**
 * @param {Table} table
 * @returns {View<ChainBoard>}
 */
export function mountChain(table) {
  const { puzzle, play } = table;
  const facts = play.attempt?.chart.facts ?? {};
  const par = play.goal === CIRCUIT ? facts.closed_minimum : facts.minimum;
  const surface = createBoard(table, choose);
  const drawPad = createPad(table, par);
  const positions = createPositions(table);
  const playback = createPlayback(table);
  const displays = createDisplays(surface.element);
  const solo = table.setting.solo && soloControls(table, table.setting.solo);
  const solutionButton = el(
    "button",
    { type: "button", class: "button", "data-command": "solution" },
    say("Solution"),
  );
  table.extras.append(
    el(
      "div",
      { class: "chain-extras" },
      surface.zoomControl,
      displays.control,
      el("div", { class: "actions" }, solutionButton, solo?.setupButton),
      solo?.chartBar,
      solo?.fewest,
    ),
  );

  /** @type {Cell[]} */
  let targets = [];
  /** @type {ChainBoard} */
  let announced = play.history.board;

  /** @param {Cell} cell */
  function choose(cell) {
    const { stops } = play.history.board;
    if (stops.length > 1 && same(cell, stops[0])) table.run("close");
    else table.move({ op: "step", to: cell });
  }

  /** Moves the cursor round the legal stops, clockwise. @param {number} step */
  function cycle(step) {
    const tip = play.history.board.stops.at(-1);
    const ring = [...targets].sort((a, b) =>
      tip ? heading(tip, a) - heading(tip, b) || distance(tip, a) - distance(tip, b) : 0,
    );
    const at = ring.findIndex((cell) => same(cell, surface.cursor()));
    const next = ring.at(at < 0 ? Math.min(step, 0) : (at + step) % ring.length);
    if (next) surface.moveTo(next);
  }

  /** Waits for the end of a gesture, so that taking back ten rods is told once. */
  function announceChange() {
    const { board } = play.history;
    if (sameBoard(board, announced)) return;
    const rods = rodsOf(board);
    const rod = rods.length === rodsOf(announced).length + 1 && rods.at(-1);
    const count = rod
      ? say("Rod {number}, {rod}.", { number: rods.length, rod: rodInWords(...rod) })
      : counted("{count} rod.", "{count} rods.", rods.length);
    const ways = counted("{count} next stop.", "{count} next stops.", targets.length);
    if (board.stops.length) announce(`${count} ${ways}`);
    announced = board;
  }

  /** @param {Frame<ChainBoard>} frame */
  function draw(frame) {
    const board = playback.boardOf(frame.solution) ?? frame.board;
    const start = canClose(puzzle, board) ? board.stops.slice(0, 1) : [];
    targets = frame.locked ? [] : [...nextStops(puzzle, board), ...start];
    const faults = frame.solution ? [] : frame.marks.flatMap((mark) => mark.cells);
    surface.draw({ puzzle, board, targets, faults, light: frame.light });
    drawPad(board, positions.hasSaved());
    solutionButton.hidden = !canReveal(table) || frame.solution !== null;
    solo?.draw();
    queueMicrotask(announceChange);
  }

  function menu() {
    const byController = document.documentElement.hasAttribute("data-controller") && !table.locked;
    const reach = Object.entries(byController ? CONTROLLER_MENU : {});
    return [
      ...reach.map(([command, label]) => ({ label, run: () => table.run(command) })),
      ...(solo?.menu ?? []),
    ];
  }

  return {
    draw,
    advice: (frame) => (frame.solution ? "" : newsOf(puzzle, frame, { goal: play.goal, par })),
    menu,
    costOfHelp: say("From now on, your chains on this puzzle no longer count as your fewest rods."),
    afterFinish: solo?.afterFinish,
    focus: surface.focus,
    describe() {
      const { board, solution } = table.frame;
      return describe(
        puzzle,
        solution ? { stops: solution, closed: play.goal === CIRCUIT } : board,
      );
    },
    commands: {
      ...surface.commands,
      ...positions.commands,
      ...displays.commands,
      ...solo?.commands,
      close: () => (solo?.canReopen() ? solo.reopen() : positions.commands.close()),
      nextStop: () => cycle(1),
      previousStop: () => cycle(-1),
    },
  };
}
