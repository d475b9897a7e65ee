/** Modal dialogs. The browser's own element traps the focus and gives it back. */
import { say } from "../say.js";
import { el, find } from "./dom.js";

/** @import {Child} from "./dom.js" */

/** @returns {HTMLDialogElement | undefined} The dialog on top. */
export const openDialog = () =>
  [...document.querySelectorAll("dialog")].findLast((dialog) => dialog.open);

/**
 * Opens a dialog of the page's template.
 * @param {string} id
 */
export function showDialog(id) {
  const dialog = /** @type {HTMLDialogElement} */ (find(`#${id}`));
  dialog.dispatchEvent(new Event("opening"));
  dialog.showModal();
}

/**
 * Opens a dialog that lasts until it is closed.
 * @param {string} title
 * @param {Child[]} content
 */
export function showSheet(title, ...content) {
  const close = el(
    "button",
    { type: "button", class: "button quiet", "data-close": true },
    say("Close"),
  );
  const heading = el("div", { class: "dialog-head" }, el("h2", {}, title), close);
  const dialog = el("dialog", { "aria-label": title }, heading, ...content);
  dialog.addEventListener("close", () => dialog.remove());
  document.body.append(dialog);
  dialog.showModal();
  return dialog;
}

/**
 * @param {{title: string, text: string, confirm: string}} question
 * @returns {Promise<boolean>}
 */
export function ask({ title, text, confirm }) {
  const no = el("button", { type: "button", class: "button", "data-close": true }, say("Cancel"));
  const yes = el("button", { type: "button", class: "button primary" }, confirm);
  const dialog = showSheet(title, el("p", {}, text), el("div", { class: "actions" }, no, yes));
  find(".dialog-head button", dialog).remove();
  no.focus();
  return new Promise((resolve) => {
    dialog.addEventListener("close", () => resolve(false));
    yes.addEventListener("click", () => {
      resolve(true);
      dialog.close();
    });
  });
}

/** Makes `data-dialog="ID"` open a dialog, and `data-close` or the backdrop close one. */
export function listenForDialogs() {
  document.addEventListener("click", ({ target, clientX, clientY }) => {
    if (!(target instanceof Element)) return;
    const id = target.closest("[data-dialog]")?.getAttribute("data-dialog");
    target.closest("[data-close]")?.closest("dialog")?.close();
    if (id) showDialog(id);
    if (target instanceof HTMLDialogElement) {
      const { left, right, top, bottom } = target.getBoundingClientRect();
      if (clientX < left || clientX > right || clientY < top || clientY > bottom) target.close();
    }
  });
}
