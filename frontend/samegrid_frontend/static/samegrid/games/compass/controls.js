/** Joins Compass's board and pad to the table, and says what each command does. */
import { stepFrom } from "../../shell/input/cursor.js";
import { say } from "../../shell/say.js";
import { settings } from "../../shell/settings.js";
import { announce } from "../../shell/ui/messages.js";
import { createBoard } from "./board.js";
import { listenToDrags } from "./drag.js";
import { cellAt, homes, indexOf, STEPS } from "./geometry.js";
import { Hand } from "./hand.js";
import { showOverview } from "./overview.js";
import { createPad } from "./pad.js";
import { letterOf } from "./regions.js";
import { rules } from "./rules.js";
import { sceneOf } from "./scene.js";
import { dragStarter } from "./stroke.js";
import { createViewport } from "./viewport.js";
import { cellName, compassInWords, describe, faultsInWords } from "./words.js";

/**
 * @import {Cell, Frame, View} from "../../shell/game.js"
 * @import {Table} from "../../shell/play/table.js"
 * @import {Owners} from "./geometry.js"
 */

const SWITCHED = {
  clear: { on: say("Clear on"), off: say("Clear off") },
  pan: { on: say("Slide on"), off: say("Slide off") },
};

/** @type {(table: Table) => View<Owners>} */
export function mountCompass(table) {
  const { puzzle } = table;
  const compassCells = homes(puzzle);
  const hand = new Hand(table);
  const board = createBoard(puzzle, (selected) => hand.change({ selected, cursor: true }));
  const drawPad = createPad(table.pad);
  table.stage.append(board.element);
  const viewport = createViewport(table, board.element, () =>
    hand.change(hand.tool === "pan" && !viewport.overflows() ? { tool: "paint" } : {}),
  );
  const cancelDrag = listenToDrags(board.element, dragStarter(table, hand, viewport));

  const focus = () => board.cells[hand.selected].focus({ preventScroll: true });

  /** @param {Frame<Owners>} frame */
  function scene({ board, solution, locked } = table.frame) {
    const owners = hand.stroke && !locked ? rules.apply(puzzle, board, hand.stroke)[0] : board;
    return sceneOf(puzzle, owners, { marked: settings.conflicts, solution });
  }

  /** @param {Frame<Owners>} frame */
  function advice({ board, locked }) {
    if (locked) return "";
    if (hand.tool === "pan") return say("Drag to move the board. Nothing is painted.");
    if (!table.play.moves.length) return say("Choose a compass, then tap or drag.");
    return board.includes(null) ? "" : faultsInWords(puzzle, board)[0];
  }

  /** @param {Frame<Owners>} frame */
  function draw(frame) {
    const spots = scene(frame);
    board.draw(spots, hand, frame);
    drawPad(hand, spots[compassCells[hand.region]].tallies ?? [], viewport.overflows());
  }

  function sayCompass() {
    const tallies = scene()[compassCells[hand.region]].tallies ?? [];
    announce(compassInWords(hand.region, tallies));
  }

  /** @param {number} region */
  function choose(region) {
    if (table.locked) return;
    if (region >= compassCells.length)
      return table.say(say("This puzzle has no compass {letter}.", { letter: letterOf(region) }));
    table.say("");
    hand.change({ region, tool: "paint" });
    viewport.reveal(cellAt(puzzle, compassCells[region]));
    sayCompass();
  }

  /** @param {number | null} region */
  function paintSelected(region) {
    if (hand.tool === "pan") return;
    const { selected } = hand;
    const cell = cellAt(puzzle, selected);
    const changed = table.move({ op: "paint", cells: [cell], region });
    hand.change({ cursor: true });
    if (!changed) return;
    viewport.reveal(cell);
    announce(cellName(puzzle, selected, scene()[selected]));
    if (region !== null) sayCompass();
  }

  /** @param {Cell} step */
  const walk = (step) => () => {
    if (hand.tool === "pan" && !table.locked) return viewport.panByCells(step);
    const cell = stepFrom(cellAt(puzzle, hand.selected), step, [puzzle.rows, puzzle.cols]);
    hand.change({ selected: indexOf(puzzle, cell), cursor: true });
    viewport.reveal(cell);
    focus();
  };

  /** @param {keyof SWITCHED} tool */
  function toggle(tool) {
    if (table.locked) return;
    hand.change({ tool: hand.tool === tool ? "paint" : tool });
    announce(SWITCHED[tool][hand.tool === tool ? "on" : "off"]);
  }

  return {
    draw,
    advice,
    focus,
    describe() {
      const { board, marks, solution } = table.frame;
      return describe(
        puzzle,
        scene(),
        marks.length && !solution ? faultsInWords(puzzle, board) : [],
      );
    },
    menu: () => [{ label: say("Whole board"), run: () => showOverview(puzzle, scene()) }],
    commands: {
      up: walk(STEPS.n),
      down: walk(STEPS.s),
      left: walk(STEPS.w),
      right: walk(STEPS.e),
      previous: () => choose((hand.region || compassCells.length) - 1),
      next: () => choose((hand.region + 1) % compassCells.length),
      digit: (digit) => choose((digit || 10) - 1),
      apply: () => (hand.compass === null ? paintSelected(hand.ink) : choose(hand.compass)),
      erase: () => paintSelected(null),
      clear() {
        toggle("clear");
        if (hand.tool === "clear" && hand.cursor) paintSelected(null);
      },
      pan: () =>
        viewport.overflows() ? toggle("pan") : table.say(say("The whole board is in view.")),
      back: cancelDrag,
    },
  };
}
