/** Following the size of boxes. */

/**
 * `draw` runs in the next frame. Within the observer's own turn, a change of layout that reaches
 * an observed box, as a scroll bar's coming does, is raised as an error.
 * @param {Element[]} boxes
 * @param {() => void} draw
 * @param {AbortSignal} signal
 */
export function onResize(boxes, draw, signal) {
  const observer = new ResizeObserver(() => requestAnimationFrame(() => signal.aborted || draw()));
  for (const box of boxes) observer.observe(box, { box: "border-box" });
  signal.addEventListener("abort", () => observer.disconnect());
}
