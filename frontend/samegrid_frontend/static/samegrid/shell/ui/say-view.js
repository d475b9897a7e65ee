/** Sentences that hold markup: a name with its emblem, a link, a word in bold. */
import { countedPatternFor, patternFor, written } from "../say.js";
import { html } from "./view.js";

/**
 * A value is text, a number or a view. A tag's value is the address that it links to, or a
 * function that wraps what the tag holds.
 * @typedef {Record<string, unknown>} Values
 */

/** @type {Record<string, (inner: unknown) => unknown>} */
const ELEMENTS = {
  strong: (inner) => html`<strong>${inner}</strong>`,
  em: (inner) => html`<em>${inner}</em>`,
  kbd: (inner) => html`<kbd>${inner}</kbd>`,
  code: (inner) => html`<code>${inner}</code>`,
};

/**
 * @param {string} pattern
 * @param {Values} [values]
 */
export const sayView = (pattern, values = {}) => partsOf(patternFor(pattern), values);

/**
 * @param {string} one
 * @param {string} other
 * @param {number} count
 * @param {Values} [values]
 */
export const countedView = (one, other, count, values = {}) =>
  partsOf(countedPatternFor(one, other, count), { count, ...values });

/**
 * @param {string} pattern
 * @param {Values} values
 * @returns {unknown[]}
 */
function partsOf(pattern, values) {
  const parts = pattern.matchAll(/\{(\w+)\}|<(\w+)>(.*?)<\/\2>|[^{<]+/g);
  return Array.from(parts, ([whole, name, tag, inner]) => {
    if (tag) return wrapped(partsOf(inner, values), values[tag] ?? ELEMENTS[tag]);
    if (!name) return whole;
    const value = values[name];
    return typeof value === "string" || typeof value === "number" ? written(value) : value;
  });
}

/**
 * @param {unknown} inner
 * @param {unknown} wrapper
 */
const wrapped = (inner, wrapper) =>
  typeof wrapper === "function" ? wrapper(inner) : html`<a href=${wrapper}>${inner}</a>`;
