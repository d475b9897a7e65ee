/** Small helpers for building and finding elements. Text always stays text. */

/**
 * @typedef {Record<string, string | number | boolean | null | undefined>} Attributes
 * @typedef {Node | string | number | null | undefined | false} Child
 */

/**
 * `false`, `null` and `undefined` remove an attribute; `true` sets it empty.
 * @template {Element} E
 * @param {E} element
 * @param {Attributes} attributes
 */
export function setAttributes(element, attributes) {
  for (const [name, value] of Object.entries(attributes)) {
    const text = value === true ? "" : String(value);
    if (value === false || value === null || value === undefined) element.removeAttribute(name);
    else if (element.getAttribute(name) !== text) element.setAttribute(name, text);
  }
  return element;
}

/**
 * Replaces an element's children, skipping the absent ones.
 * @template {Element} E
 * @param {E} element
 * @param {Child[]} children
 */
export function fill(element, ...children) {
  const present = children.filter((child) => child || child === 0);
  element.replaceChildren(...present.map((child) => (child instanceof Node ? child : `${child}`)));
  return element;
}

/**
 * @template {keyof HTMLElementTagNameMap} T
 * @param {T} tag
 * @param {Attributes} [attributes]
 * @param {Child[]} children
 */
export const el = (tag, attributes = {}, ...children) =>
  fill(setAttributes(document.createElement(tag), attributes), ...children);

/**
 * @template {keyof SVGElementTagNameMap} T
 * @param {T} tag
 * @param {Attributes} [attributes]
 * @param {Child[]} children
 */
export function svg(tag, attributes = {}, ...children) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  return fill(setAttributes(element, attributes), ...children);
}

/**
 * Leaves unchanged text alone, so that screen readers and selections are not disturbed.
 * @param {Element} element
 * @param {string | number} text
 */
export function setText(element, text) {
  if (element.textContent !== `${text}`) element.textContent = `${text}`;
}

/**
 * The element that the page's template promises.
 * @template {Element} [E=HTMLElement]
 * @param {string} selector
 * @param {ParentNode} [root]
 * @returns {E}
 */
export function find(selector, root = document) {
  const element = root.querySelector(selector);
  if (!element) throw new Error(`The page has no ${selector}`);
  return /** @type {E} */ (element);
}

/**
 * The fields of a form that takes no file.
 * @param {FormData} data
 */
export const fieldsOf = (data) => /** @type {Record<string, string>} */ (Object.fromEntries(data));

/**
 * What the template passed with `json_script`, or null. The caller declares its type.
 * @template [Data=unknown]
 * @param {string} name
 * @returns {Data}
 */
export const pageData = (name) =>
  JSON.parse(document.getElementById(`data-${name}`)?.textContent ?? "null");
