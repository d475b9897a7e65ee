/** Sheets that the server has drawn. While the page holds any, they are all that it prints. */
import { el } from "./dom.js";

/**
 * @import {Schemas} from "../net/types.js"
 * @typedef {Schemas["SheetJson"]} Sheet
 */

/** @param {Sheet} sheet */
export const pictureOf = ({ svg }) =>
  new DOMParser().parseFromString(svg, "image/svg+xml").documentElement;

/** @param {Sheet} sheet */
const printout = (sheet) =>
  el(
    "section",
    { class: "printout" },
    el("header", {}, el("h1", {}, sheet.title), el("p", {}, sheet.caption)),
    el("p", {}, sheet.rules),
    pictureOf(sheet),
  );

/** @param {Sheet[]} sheets One for each printed page. */
export function holdSheets(...sheets) {
  for (const held of document.querySelectorAll(".printout")) held.remove();
  document.documentElement.toggleAttribute("data-printout", sheets.length > 0);
  document.body.append(...sheets.map(printout));
}
