/** A dialog of buttons, which closes as soon as one is pressed. */
import { showSheet } from "../../shell/ui/dialogs.js";
import { el } from "../../shell/ui/dom.js";

/**
 * @param {string} title
 * @param {Node[]} content
 * @returns {Promise<string>} The pressed button's value; empty if none was.
 */
export function chooseFrom(title, ...content) {
  const dialog = showSheet(title, el("form", { method: "dialog", class: "stack" }, ...content));
  return new Promise((resolve) =>
    dialog.addEventListener("close", () => resolve(dialog.returnValue)),
  );
}
