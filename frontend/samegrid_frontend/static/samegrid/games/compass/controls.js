/** What each command and each stroke does in Compass. */
import { settings } from "../../shell/settings.js";
import { showSheet } from "../../shell/ui/dialogs.js";
import { el } from "../../shell/ui/dom.js";
import { announce } from "../../shell/ui/messages.js";
import { capitalised } from "../../shell/ui/words.js";
import { createBoard } from "./board.js";
import { listenToDrags } from "./drag.js";
import { cellAt, homes, indexOf, neighbour, STEPS } from "./geometry.js";
import { createPad } from "./pad.js";
import { createPicture } from "./picture.js";
import { letterOf } from "./regions.js";
import { rules } from "./rules.js";
import { sceneOf } from "./scene.js";
import { createViewport } from "./viewport.js";
import { cellName, compassInWords, describe, faultsInWords } from "./words.js";

/**
 * @import {Cell, Frame, View} from "../../shell/game.js"
 * @import {Table} from "../../shell/play/table.js"
 * @import {Drag} from "./drag.js"
 * @import {Owners} from "./geometry.js"
 * @import {Point} from "./viewport.js"
 */

/**
 * @typedef {{op: "paint", cells: Cell[], region: number | null}} Stroke
 *
 * @typedef {object} Hand
 * @property {number} region The chosen compass.
 * @property {"paint" | "clear" | "pan"} tool
 * @property {number} selected
 * @property {boolean} cursor Whether the selection shows. A drag leaves none.
 * @property {Stroke | null} stroke Drawn as it grows, and played when it ends.
 */

const SECONDARY_BUTTON = 2;

/** @type {(table: Table) => View<Owners>} */
export function mountCompass(table) {
  const { puzzle } = table;
  const compassCells = homes(puzzle);
  /** @type {Hand} */
  const hand = { region: 0, tool: "paint", selected: compassCells[0], cursor: false, stroke: null };
  const board = createBoard(puzzle);
  const drawPad = createPad(table.pad);
  table.stage.append(board.element);
  const viewport = createViewport(table, board.element, () =>
    change(hand.tool === "pan" && !viewport.overflows() ? { tool: "paint" } : {}),
  );
  const cancelDrag = listenToDrags(board.element, beginDrag);
  let faultSaid = false;

  const focus = () => board.cells[hand.selected].focus({ preventScroll: true });

  /** @param {Partial<Hand>} changes */
  function change(changes) {
    Object.assign(hand, changes);
    table.redraw();
  }

  /** @param {Frame<Owners>} frame */
  function scene({ board, solution, locked } = table.frame) {
    const owners = hand.stroke && !locked ? rules.apply(puzzle, board, hand.stroke)[0] : board;
    return sceneOf(puzzle, owners, { marked: settings.conflicts, solution });
  }

  /** @param {Frame<Owners>} frame */
  function draw(frame) {
    const spots = scene(frame);
    board.draw(spots, hand, frame.locked);
    drawPad(hand, spots[compassCells[hand.region]].tallies ?? [], viewport.overflows());
    const [fault] =
      frame.locked || frame.board.includes(null) ? [] : faultsInWords(puzzle, frame.board);
    if (fault || faultSaid) table.say(fault ? `Full, but ${fault}` : "");
    faultSaid = Boolean(fault);
  }

  function sayCompass() {
    const tallies = scene()[compassCells[hand.region]].tallies ?? [];
    announce(capitalised(compassInWords(hand.region, tallies)));
  }

  /** @param {number} region */
  function choose(region) {
    if (table.locked) return;
    if (region >= compassCells.length)
      return table.say(`This chart has no compass ${letterOf(region)}.`);
    change({ region, tool: "paint" });
    viewport.reveal(cellAt(puzzle, compassCells[region]));
    sayCompass();
  }

  /**
   * A stroke's first cell decides whether it paints or clears.
   * @param {number} index
   */
  function regionFor(index) {
    const isOwn = table.frame.board[index] === hand.region && !compassCells.includes(index);
    return hand.tool === "clear" || isOwn ? null : hand.region;
  }

  /** @param {number | null} region */
  function paintSelected(region) {
    const { selected } = hand;
    change({ cursor: true });
    if (!table.move({ op: "paint", cells: [cellAt(puzzle, selected)], region })) return;
    announce(cellName(puzzle, selected, scene()[selected]));
    if (region !== null) sayCompass();
  }

  /** @type {(at: Point, button: number) => Drag | null} */
  function beginDrag(at, button) {
    if (hand.tool === "pan" || table.locked) {
      return { move: (from, to) => table.stage.scrollBy(from.x - to.x, from.y - to.y) };
    }
    const [first] = viewport.cellsAlong(at, at);
    if (!first || (button && button !== SECONDARY_BUTTON)) return null;
    const selected = indexOf(puzzle, first);
    const compass = button ? -1 : compassCells.indexOf(selected);
    if (compass >= 0) Object.assign(hand, { region: compass, tool: "paint" });
    /** @type {Stroke} */
    const stroke = { op: "paint", cells: [first], region: button ? null : regionFor(selected) };
    change({ selected, stroke, cursor: false });
    return {
      move(from, to) {
        const crossed = new Set(stroke.cells.map(String));
        const fresh = viewport.cellsAlong(from, to).filter((cell) => !crossed.has(String(cell)));
        stroke.cells.push(...fresh);
        if (fresh.length) change({ selected: indexOf(puzzle, fresh[fresh.length - 1]) });
      },
      end(kept) {
        change({ stroke: null, cursor: kept && compass < 0 && stroke.cells.length === 1 });
        focus();
        if (kept) table.move(stroke);
        table.redraw();
      },
    };
  }

  /** @param {Cell} step */
  const walk = (step) => () => {
    if (hand.tool === "pan") return viewport.panByCells(step);
    change({ selected: neighbour(puzzle, hand.selected, step) ?? hand.selected, cursor: true });
    viewport.reveal(cellAt(puzzle, hand.selected));
    focus();
  };

  /** @param {Hand["tool"]} tool */
  function toggle(tool) {
    change({ tool: hand.tool === tool ? "paint" : tool });
    announce(`${capitalised(tool)} ${hand.tool === tool ? "on" : "off"}`);
  }

  function showWholeChart() {
    const picture = createPicture(puzzle);
    picture.draw(scene());
    const label = "The whole chart, in small. Board as text, in the menu, reads it out.";
    showSheet(
      "Whole chart",
      el("div", { class: "compass-overview", role: "img", "aria-label": label }, picture.element),
    );
  }

  for (const [selected, cell] of board.cells.entries()) {
    cell.addEventListener("focus", () => selected !== hand.selected && change({ selected }));
  }

  return {
    draw,
    focus,
    describe() {
      const { board, marks, solution } = table.frame;
      return describe(
        puzzle,
        scene(),
        marks.length && !solution ? faultsInWords(puzzle, board) : [],
      );
    },
    menu: () => [{ label: "Whole chart", run: showWholeChart }],
    commands: {
      up: walk(STEPS.n),
      down: walk(STEPS.s),
      left: walk(STEPS.w),
      right: walk(STEPS.e),
      previous: () => choose((hand.region || compassCells.length) - 1),
      next: () => choose((hand.region + 1) % compassCells.length),
      digit: (digit) => choose((digit || 10) - 1),
      apply() {
        const compass = compassCells.indexOf(hand.selected);
        if (hand.tool === "pan") table.say("Pan is on, so nothing is painted.");
        else if (compass >= 0) choose(compass);
        else paintSelected(regionFor(hand.selected));
      },
      erase: () => paintSelected(null),
      clear() {
        toggle("clear");
        if (hand.tool === "clear" && hand.cursor) paintSelected(null);
      },
      pan: () => (viewport.overflows() ? toggle("pan") : table.say("The whole board is in view.")),
      back: cancelDrag,
    },
  };
}
