/** A rival in small: a dial of how much is claimed, and the board itself once it may be seen. */
import { el, setText, svg } from "../../shell/ui/dom.js";
import { SIDE } from "./cell-art.js";
import { createPicture } from "./picture.js";
import { sceneOf } from "./scene.js";

/**
 * @import {Mini} from "../../shell/game.js"
 * @import {CompassPuzzle} from "./geometry.js"
 */

const FRAME = `h${SIDE - 6}v${SIDE - 6}h${6 - SIDE}z`;

/** @type {(size: number, puzzle: CompassPuzzle | null) => Mini} */
export function compassMini(_size, puzzle) {
  const arc = svg("circle", { class: "arc", r: 20, pathLength: 100, transform: "rotate(-90)" });
  const figure = svg("text");
  const marks = svg("path", { class: "wrong-cells" });
  const dial = svg(
    "svg",
    { class: "dial", viewBox: "-24 -24 48 48" },
    svg("circle", { r: 20 }),
    arc,
    figure,
  );
  const element = el("div", { class: "compass-mini", "aria-hidden": "true" }, dial);
  /** @type {ReturnType<typeof createPicture> | undefined} */
  let picture;

  return {
    element,
    draw({ progress, board, wrong = [], light }) {
      if (board) {
        const chart = puzzle ?? { rows: board.length, cols: board[0].length, compasses: [] };
        picture ??= createPicture(chart);
        picture.draw(sceneOf(chart, board.flat()), null, light);
        const frames = wrong.map(([row, col]) => `M${col * SIDE + 3} ${row * SIDE + 3}${FRAME}`);
        marks.setAttribute("d", frames.join(""));
        picture.element.append(marks);
      }
      const percent = progress ? Math.floor((100 * progress.filled) / (progress.total || 1)) : 0;
      arc.setAttribute("stroke-dasharray", `${percent} 100`);
      setText(figure, `${percent}%`);
      const shown = board && picture ? picture.element : dial;
      if (!element.contains(shown)) element.replaceChildren(shown);
    },
  };
}
