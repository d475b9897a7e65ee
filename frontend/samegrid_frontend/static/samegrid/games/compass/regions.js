/** A region's letter and colour. */

/** In degrees of OKLCH, ordered so that the first few are far apart. */
const HUES = [250, 90, 150, 15, 305, 195, 55, 275, 120, 345];
const DEPTHS = 3;

/** @param {number} region */
export const letterOf = (region) => String.fromCharCode("A".charCodeAt(0) + region);

/**
 * Gives an element of class `region` its colours. No two of 26 regions have the same.
 * @template {HTMLElement | SVGElement} E
 * @param {E} element
 * @param {number} region
 */
export function tinted(element, region) {
  const place = region % HUES.length;
  const depth = Math.floor((2 * place) / HUES.length) + Math.floor(region / HUES.length);
  element.style.setProperty("--hue", String(HUES[place]));
  element.style.setProperty("--depth", String(depth % DEPTHS));
  return element;
}
