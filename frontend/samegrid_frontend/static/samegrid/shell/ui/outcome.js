/** The panel that takes the pad's place when a board is over. */
import { formatTime } from "../net/clock.js";
import { say } from "../say.js";
import { actionButton } from "./buttons.js";
import { el } from "./dom.js";

/**
 * @import {Result} from "../net/types.js"
 * @import {Action} from "./buttons.js"
 * @import {Child} from "./dom.js"
 */

export const UNCONFIRMED = say("The time is taken when your last move reaches the server.");

/**
 * @param {string} label
 * @param {Child} value
 */
export const figure = (label, value) => el("div", {}, el("dt", {}, label), el("dd", {}, value));

/**
 * @param {Result} result
 * @param {Child[]} more Further figures.
 */
export const resultFigures = ({ time_ms, score }, ...more) =>
  el(
    "dl",
    { class: "figures" },
    figure(say("Time"), formatTime(time_ms)),
    figure(say("Score"), score),
    ...more,
  );

/** @param {Action[]} actions */
export const actionRow = (actions) => el("div", { class: "actions" }, ...actions.map(actionButton));
