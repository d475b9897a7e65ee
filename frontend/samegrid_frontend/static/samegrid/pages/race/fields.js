/** Words that stand in several sections of a race's page. */
import { setText } from "../../shell/ui/dom.js";

/**
 * Fills every `data-field` of that name.
 * @param {string} name
 * @param {string} text
 */
export function setFields(name, text) {
  for (const field of document.querySelectorAll(`[data-field=${name}]`)) setText(field, text);
}
