/** Buttons: icons, tools that run a command, and presses that wait for the server. */
import { ApiError } from "../net/api.js";
import { say } from "../say.js";
import { el, svg } from "./dom.js";
import { notice } from "./messages.js";

/** @import {Attributes} from "./dom.js" */

/** Stroked paths in a 24 by 24 box. */
export const ICONS = {
  undo: "M9 14 4 9l5-5M4 9h10.5a5.5 5.5 0 0 1 0 11H11",
  redo: "m15 14 5-5-5-5m5 5H9.5a5.5 5.5 0 0 0 0 11H13",
  restart: "M4 4v5h5M4.5 9A8 8 0 1 1 4 13",
  erase: "M9 5h11v14H9l-6-7zm3 4 5 6m0-6-5 6",
  pencil: "m4 20 1-5L16 4l4 4L9 19zm9-13 4 4",
  up: "m6 15 6-6 6 6",
  down: "m6 9 6 6 6-6",
  left: "m15 6-6 6 6 6",
  right: "m9 6 6 6-6 6",
};

/** @param {string} path */
export const icon = (path) =>
  svg(
    "svg",
    { class: "icon", viewBox: "0 0 24 24", "aria-hidden": "true" },
    svg("path", { d: path }),
  );

/**
 * A pad button with an icon over its label. The table runs its command when it is pressed.
 * @param {string} command
 * @param {string} label
 * @param {string} path
 * @param {Attributes} [attributes]
 */
export const tool = (command, label, path, attributes = {}) =>
  el(
    "button",
    { type: "button", class: "tool", "data-command": command, ...attributes },
    icon(path),
    label,
  );

/** Undo, Redo and Restart. The table dims the first two when they have nothing to do. */
export const historyTools = () => [
  tool("undo", say("Undo"), ICONS.undo),
  tool("redo", say("Redo"), ICONS.redo),
  tool("restart", say("Restart"), ICONS.restart),
];

/** A refusal that the page makes itself, as of what the player typed. */
export class InputError extends Error {}

/**
 * Runs `work`, and shows a refusal in `errorLine` or else as a notice.
 * @param {() => unknown} work
 * @param {Element | null} [errorLine]
 */
export async function showingRefusal(work, errorLine) {
  errorLine?.replaceChildren();
  try {
    await work();
  } catch (error) {
    if (!(error instanceof ApiError || error instanceof InputError)) throw error;
    if (errorLine) errorLine.textContent = error.message;
    else notice(error.message);
  }
}

/**
 * Runs `work` once at a time, while `control` shows that it is busy.
 * @param {HTMLElement} control
 * @param {() => unknown} work
 */
export async function whileBusy(control, work) {
  if (control.hasAttribute("data-busy")) return;
  control.toggleAttribute("data-busy", true);
  try {
    await showingRefusal(work, control.closest("form")?.querySelector(".error"));
  } finally {
    control.toggleAttribute("data-busy", false);
  }
}

/**
 * @param {HTMLElement} control
 * @param {() => unknown} work
 */
export function onPress(control, work) {
  control.addEventListener("click", () => whileBusy(control, work));
  return control;
}

/**
 * Like `onPress`, for a template: `@click=${pressed(work)}`.
 * @param {() => unknown} work
 * @returns {(event: {currentTarget: HTMLElement}) => Promise<void>}
 */
export const pressed = (work) => (event) => whileBusy(event.currentTarget, work);

/**
 * Like `onPress`, for every control that matches, now or later.
 * @param {string} selector
 * @param {(control: HTMLElement) => unknown} work
 */
export function onPressOfAny(selector, work) {
  document.addEventListener("click", ({ target }) => {
    const control = target instanceof Element && target.closest(selector);
    if (control instanceof HTMLElement) whileBusy(control, () => work(control));
  });
}

/**
 * @param {HTMLFormElement} form
 * @param {(data: FormData) => unknown} work
 */
export function onSubmit(form, work) {
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    const { submitter } = event;
    const data = new FormData(form);
    // iOS before 16.4 ignores a submitter that is given to FormData.
    if (submitter instanceof HTMLButtonElement && submitter.name) {
      data.append(submitter.name, submitter.value);
    }
    whileBusy(submitter ?? form, () => work(data));
  });
}

/**
 * @typedef {object} Action
 * @property {string} label
 * @property {() => unknown} run
 * @property {boolean} [primary]
 */

/** @param {Action} action */
export const actionButton = ({ label, run, primary }) =>
  onPress(
    el("button", { type: "button", class: primary ? "button primary" : "button" }, label),
    run,
  );
