/** Zoom by slider, pinch and wheel. The stage pans by scrolling, and a mouse can drag it. */
import { say } from "../../shell/say.js";
import { el } from "../../shell/ui/dom.js";
import { onResize } from "../../shell/ui/resizes.js";

/** @import {Table} from "../../shell/play/table.js" */

const CLOSEST = 3;
/** However wide the board, it can be zoomed until its points are this far apart. */
const FINGER_PX = 44;
const STEP = 1.25;
const DRAG_PX = 6;
const WHEEL_PX = 200;

/** @param {TouchList} touches */
const gripOf = ([a, b]) => ({
  x: (a.clientX + b.clientX) / 2,
  y: (a.clientY + b.clientY) / 2,
  spread: Math.hypot(a.clientX - b.clientX, a.clientY - b.clientY) || 1,
});

/** @param {Table} table */
function dragWithMouse({ stage, signal }) {
  let travelled = 0;
  stage.addEventListener("pointerdown", () => (travelled = 0), { signal });
  const onMove = (/** @type {PointerEvent} */ { pointerType, buttons, movementX, movementY }) => {
    const pans = stage.scrollWidth > stage.clientWidth || stage.scrollHeight > stage.clientHeight;
    if (pointerType !== "mouse" || buttons !== 1 || !pans) return;
    travelled += Math.hypot(movementX, movementY);
    if (travelled > DRAG_PX) stage.scrollBy(-movementX, -movementY);
  };
  stage.addEventListener("pointermove", onMove, { signal });
  const swallowClick = (/** @type {Event} */ event) => {
    if (travelled > DRAG_PX) event.stopPropagation();
    travelled = 0;
  };
  stage.addEventListener("click", swallowClick, { signal, capture: true });
}

/**
 * A board opens at zoom 1, where all of it is in view.
 * @param {Table} table
 * @param {HTMLElement} board
 * @param {number} across The board's width over the stage's, at zoom 1.
 * @param {number} pitches The stage's width in points, at zoom 1.
 */
export function createZoom(table, board, across, pitches) {
  const { stage, signal } = table;
  const slider = el("input", { type: "range", min: 100, max: 100 * CLOSEST, step: 5 });
  const level = () => board.getBoundingClientRect().width / (across * stage.offsetWidth);
  let closest = CLOSEST;

  function showLevel() {
    const percent = Math.round(100 * level()) || 100;
    closest = Math.max(CLOSEST, Math.ceil((FINGER_PX * pitches) / (stage.offsetWidth || Infinity)));
    slider.max = String(100 * closest);
    slider.value = String(percent);
    slider.setAttribute("aria-valuetext", `${slider.value}%`);
  }

  /**
   * @param {number} wanted
   * @param {{x: number, y: number}} [fixed] The spot in the window that stays where it is.
   */
  function zoomTo(wanted, fixed) {
    const view = stage.getBoundingClientRect();
    const { x, y } = fixed ?? { x: view.x + view.width / 2, y: view.y + view.height / 2 };
    const before = board.getBoundingClientRect();
    board.style.setProperty("--zoom", String(Math.min(closest, Math.max(1, wanted))));
    const after = board.getBoundingClientRect();
    const scale = after.width / before.width;
    stage.scrollBy(after.x + (x - before.x) * scale - x, after.y + (y - before.y) * scale - y);
    showLevel();
  }

  /** @type {ReturnType<typeof gripOf> | null} */
  let grip = null;
  /** @param {TouchEvent} event */
  function onTouch(event) {
    const last = grip;
    grip = event.touches.length === 2 ? gripOf(event.touches) : null;
    if (grip && event.cancelable) event.preventDefault();
    if (!grip || !last || event.type !== "touchmove") return;
    zoomTo((level() * grip.spread) / last.spread, last);
    stage.scrollBy(last.x - grip.x, last.y - grip.y);
  }

  /** A trackpad's pinch arrives as the wheel with Ctrl held. @param {WheelEvent} event */
  function onWheel(event) {
    if (!event.ctrlKey) return;
    event.preventDefault();
    zoomTo(level() * Math.exp(-event.deltaY / WHEEL_PX), event);
  }

  const active = { signal, passive: false };
  for (const type of /** @type {const} */ (["touchstart", "touchmove", "touchend"])) {
    stage.addEventListener(type, onTouch, active);
  }
  stage.addEventListener("wheel", onWheel, active);
  slider.addEventListener("input", () => zoomTo(slider.valueAsNumber / 100));
  dragWithMouse(table);
  onResize([stage], showLevel, signal);

  return {
    control: el("label", { class: "chain-zoom" }, say("Zoom"), slider),
    commands: { zoomIn: () => zoomTo(level() * STEP), zoomOut: () => zoomTo(level() / STEP) },
  };
}
