/** The board: a drawing, under a grid of named points that a cursor moves over. */
import { UNLIT } from "../../shell/hints/light.js";
import { say } from "../../shell/say.js";
import { el, setAttributes, svg } from "../../shell/ui/dom.js";
import {
  drawChain,
  drawFaults,
  drawGround,
  drawPreview,
  drawTargets,
  viewBoxOf,
} from "./drawing.js";
import { showEdges } from "./edges.js";
import { boundsOf, gapTo, holds, nearest, placeOf, same } from "./lattice.js";
import { drawLight } from "./light.js";
import { cellsOf, rodsOf } from "./rules.js";
import { pointNamer, rowsOf } from "./words.js";
import { createZoom } from "./zoom.js";

/**
 * @import {Cell} from "../../shell/game.js"
 * @import {Light} from "../../shell/hints/light.js"
 * @import {Table} from "../../shell/play/table.js"
 * @import {Place} from "./lattice.js"
 * @import {ChainBoard, ChainPuzzle} from "./rules.js"
 */

/**
 * @typedef {object} Scene
 * @property {ChainPuzzle} puzzle Its points and walls may swap, but together stay the same.
 * @property {ChainBoard} board
 * @property {Cell[]} targets Where a rod can go.
 * @property {Cell[]} faults
 * @property {Light} [light]
 */

/** A tiny board is drawn no larger than one of this many points across. */
const FEWEST_ACROSS = 5;
const MARGIN = 0.1;
/** A tap this near a point means that point, legal or not, so that a refusal can say why. */
const DEAD_ON = 0.28;
const SNAP_REACH = 1;

/**
 * @param {Table} table
 * @param {(cell: Cell) => void} onChoose
 */
export function createBoard(table, onChoose) {
  const cells = cellsOf(table.puzzle);
  const rows = rowsOf(table.puzzle);
  const { left, top, width, height } = boundsOf(cells);
  const side = Math.max(width, height, FEWEST_ACROSS) + MARGIN;
  const spots = new Map(cells.map((cell) => [String(cell), createSpot(cell)]));
  const spotOf = (/** @type {Cell} */ cell) => /** @type {HTMLElement} */ (spots.get(`${cell}`));
  const [ground, preview, pieces, marks] = [svg("g"), svg("g"), svg("g"), svg("g")];
  const grid = el(
    "div",
    { role: "grid", "aria-label": say("Board, a triangular grid") },
    ...rows.map((row) => el("div", { role: "row" }, ...row.map(spotOf))),
  );
  const art = { class: "chain-art", viewBox: viewBoxOf(cells), "aria-hidden": "true" };
  const drawing = svg("svg", art, ground, marks, preview, pieces);
  const element = el("div", { class: "chain-board" }, drawing, grid);
  for (const [name, value] of Object.entries({ width, height, across: side })) {
    element.style.setProperty(`--${name}`, String(value));
  }
  table.stage.append(element);
  const zoom = createZoom(table, element, width / side, side);
  showEdges(table, element);

  /** @type {Scene | undefined} */
  let scene;
  /** @type {Cell} */
  let cursor;
  /** Up and down keep to this line, which the rows straddle by turns. */
  let column = 0;

  /** @param {Cell} cell */
  function createSpot(cell) {
    const spot = el("div", { role: "gridcell", tabindex: -1, "data-cell": String(cell) });
    const [x, y] = placeOf(cell);
    spot.style.setProperty("--x", String(x - left));
    spot.style.setProperty("--y", String(y - top));
    spot.addEventListener("focus", () => same(cell, cursor) || select(cell));
    return spot;
  }

  /** @param {Cell} cell */
  function select(cell) {
    if (cursor) spotOf(cursor).tabIndex = -1;
    cursor = cell;
    [column] = placeOf(cell);
    spotOf(cell).tabIndex = 0;
  }

  /** @param {Cell | undefined} cell */
  function showPreview(cell) {
    const tip = scene?.board.stops.at(-1);
    const legal = tip && cell && holds(scene?.targets ?? [], cell);
    preview.replaceChildren(...(legal ? [drawPreview(tip, cell)] : []));
  }

  /** @param {Cell} cell */
  function moveTo(cell) {
    select(cell);
    spotOf(cell).focus({ preventScroll: true });
    spotOf(cell).scrollIntoView({ block: "nearest", inline: "nearest" });
    showPreview(cell);
  }

  /** @param {number} step */
  function along(step) {
    const row = rows.find((cellsInRow) => holds(cellsInRow, cursor)) ?? [];
    moveTo(row[row.findIndex((cell) => same(cell, cursor)) + step] ?? cursor);
  }

  /** @param {number} step */
  function across(step) {
    const row = rows[rows.findIndex((cellsInRow) => holds(cellsInRow, cursor)) + step] ?? [cursor];
    const line = column;
    moveTo(nearest(row, [line - 0.01, placeOf(row[0])[1]]) ?? cursor);
    column = line;
  }

  /** @param {MouseEvent} event */
  function aimedAt({ clientX, clientY }) {
    const box = element.getBoundingClientRect();
    const pitch = box.width / width;
    /** @type {Place} */
    const place = [left + (clientX - box.x) / pitch, top + (clientY - box.y) / pitch];
    /** @param {Cell[]} among @param {number} reach */
    function within(among, reach) {
      const found = nearest(among, place);
      return found && gapTo(found, place) <= reach ? found : undefined;
    }
    const targets = scene?.targets ?? [];
    return within(cells, DEAD_ON) ?? within(targets, SNAP_REACH) ?? within(cells, SNAP_REACH);
  }

  /** @param {MouseEvent} event */
  function onClick(event) {
    // A screen reader's click has a target but no position.
    const cell = event.detail ? aimedAt(event) : cells.find((at) => spotOf(at) === event.target);
    if (!cell) return;
    select(cell);
    spotOf(cell).focus({ preventScroll: true });
    onChoose(cell);
  }

  /** @param {Scene} next */
  function draw(next) {
    const { puzzle, board, targets, faults, light = UNLIT } = next;
    const tip = board.stops.at(-1);
    const growing = scene !== undefined && rodsOf(board).length === rodsOf(scene.board).length + 1;
    if (puzzle !== scene?.puzzle) ground.replaceChildren(...drawGround(puzzle));
    if (!scene) {
      select(tip ?? nearest(puzzle.points, [left + width / 2, top + height / 2]) ?? cells[0]);
      const { offsetLeft, offsetTop } = spotOf(cursor);
      const half = table.stage.clientWidth / 2;
      table.stage.scrollTo(offsetLeft - half, offsetTop - half);
    }
    // A redraw of the same position must not cut the last rod's motion short.
    const picture = (/** @type {Scene} */ { board, targets, faults }) => [board, targets, faults];
    if (!scene || JSON.stringify(picture(scene)) !== JSON.stringify(picture(next))) {
      const guides = tip ? drawTargets(tip, targets) : [];
      pieces.replaceChildren(...guides, ...drawChain(board, growing), ...drawFaults(faults));
      preview.replaceChildren();
    }
    scene = next;
    marks.replaceChildren(drawLight(light, board, pieces));
    const nameOf = pointNamer(puzzle, board, targets);
    grid.setAttribute("aria-readonly", String(table.locked));
    for (const cell of cells) {
      const attributes = { "aria-label": nameOf(cell), "data-target": holds(targets, cell) };
      setAttributes(spotOf(cell), attributes);
    }
  }

  const focus = () => spotOf(cursor).focus({ preventScroll: true });
  const { signal, stage } = table;
  // A slider or a radio button that was worked by pointer would keep the keys from the board.
  const giveKeysBack = (/** @type {MouseEvent} */ { target, detail }) =>
    detail > 0 && target instanceof HTMLInputElement && focus();
  table.extras.addEventListener("click", giveKeysBack, { signal });
  stage.addEventListener("click", onClick, { signal });
  const onHover = (/** @type {PointerEvent} */ event) =>
    event.pointerType === "mouse" && showPreview(aimedAt(event));
  stage.addEventListener("pointermove", onHover, { signal });
  stage.addEventListener("pointerleave", () => showPreview(undefined), { signal });

  return {
    element,
    draw,
    moveTo,
    cursor: () => cursor,
    focus,
    zoomControl: zoom.control,
    commands: {
      ...zoom.commands,
      left: () => along(-1),
      right: () => along(1),
      up: () => across(-1),
      down: () => across(1),
      apply() {
        moveTo(cursor);
        onChoose(cursor);
      },
    },
  };
}
