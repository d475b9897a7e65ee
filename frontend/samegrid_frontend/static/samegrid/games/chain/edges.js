/** Arrows on each side of the stage beyond which the board goes on. */
import { icon, ICONS } from "../../shell/ui/buttons.js";
import { el, setAttributes } from "../../shell/ui/dom.js";
import { onResize } from "../../shell/ui/resizes.js";

/** @import {Table} from "../../shell/play/table.js" */

/** Less than this is only the board's rim. */
const WORTH_PANNING_PX = 8;

/**
 * @param {Table} table
 * @param {HTMLElement} board
 */
export function showEdges({ stage, signal }, board) {
  const ways = /** @type {const} */ (["left", "right", "up", "down"]);
  const arrows = ways.map((way) => el("span", { "data-way": way }, icon(ICONS[way])));
  const element = el("div", { class: "chain-edges" }, ...arrows);
  stage.after(element);

  function draw() {
    const beyond = {
      left: stage.scrollLeft,
      right: stage.scrollWidth - stage.clientWidth - stage.scrollLeft,
      up: stage.scrollTop,
      down: stage.scrollHeight - stage.clientHeight - stage.scrollTop,
    };
    for (const [at, way] of ways.entries()) {
      setAttributes(arrows[at], { hidden: beyond[way] < WORTH_PANNING_PX });
    }
  }

  onResize([stage, board], draw, signal);
  stage.addEventListener("scroll", draw, { signal });
  signal.addEventListener("abort", () => element.remove());
  draw();
}
