/** The addresses that leave the site. web/previews.py says why they are marked. */

/**
 * Of a page or its card, for the page's language.
 * @param {string} address
 * @param {{isOver?: boolean}} [contest]
 */
export function sharedLink(address, { isOver = false } = {}) {
  const { lang } = document.documentElement;
  const marks = [...(isOver ? ["over=1"] : []), ...(lang === "en" ? [] : [`lang=${lang}`])];
  return marks.length ? address + (address.includes("?") ? "&" : "?") + marks.join("&") : address;
}
