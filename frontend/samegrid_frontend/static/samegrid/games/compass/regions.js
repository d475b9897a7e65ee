/** A region's letter and colour. */

/** In degrees of OKLCH, ordered so that the first few are far apart. */
const HUES = [250, 90, 150, 15, 305, 195, 55, 275, 120, 345];
const DEPTHS = 3;

/** @param {number} region */
export const letterOf = (region) => String.fromCharCode("A".charCodeAt(0) + region);

/**
 * The style that gives an element of class `region` its colours. No two of 26 regions share one.
 * @param {number} region
 */
export function tintOf(region) {
  const place = region % HUES.length;
  const depth = Math.floor((2 * place) / HUES.length) + Math.floor(region / HUES.length);
  return `--hue: ${HUES[place]}; --depth: ${depth % DEPTHS}`;
}
