/**
 * Draws what changes live: a view is a function from state to an `html` template, and `render`
 * changes only what differs. Values always stay text.
 *
 * The Content-Security-Policy refuses a `style` attribute. Bind the property: `.style=${css}`.
 */

import { render as renderInto } from "../../vendor/lit-html/lit-html.js";

export { html, nothing, svg } from "../../vendor/lit-html/lit-html.js";
export { classMap } from "../../vendor/lit-html/directives/class-map.js";
export { keyed } from "../../vendor/lit-html/directives/keyed.js";
export { live } from "../../vendor/lit-html/directives/live.js";
export { repeat } from "../../vendor/lit-html/directives/repeat.js";

/** @typedef {import("lit-html").TemplateResult} Template */

/** @type {WeakSet<Element>} */
const taken = new WeakSet();

/**
 * The view takes the place of whatever the container came with, and alone may change it after that.
 * @param {unknown} view A template, a node, text, `nothing`, or a list of these.
 * @param {HTMLElement | SVGElement} container
 */
export function render(view, container) {
  const focused = document.activeElement;
  if (!taken.has(container)) container.replaceChildren();
  taken.add(container);
  renderInto(view, container);
  // A row that `repeat` moves loses the focus.
  const hasLostFocus = focused !== document.body && document.activeElement === document.body;
  if (hasLostFocus && focused instanceof HTMLElement) focused.focus({ preventScroll: true });
}
