/** Rows that change places slide to the new ones. */
import { render } from "../../shell/ui/view.js";

const SLIDE = { duration: 450, easing: "ease-in-out" };
const stillness = matchMedia("(prefers-reduced-motion: reduce)");

/**
 * Like `render`, for a view whose rows are keyed and marked `data-slides`.
 * @param {unknown} view
 * @param {HTMLElement} container
 */
export function renderSliding(view, container) {
  const rows = /** @type {HTMLElement[]} */ ([...container.querySelectorAll("[data-slides]")]);
  const before = rows.map((row) => ({ row, left: row.offsetLeft, top: row.offsetTop }));
  render(view, container);
  if (stillness.matches) return;
  for (const { row, left, top } of before) {
    const [x, y] = [left - row.offsetLeft, top - row.offsetTop];
    if (x || y) row.animate({ transform: [`translate(${x}px, ${y}px)`, "none"] }, SLIDE);
  }
}
