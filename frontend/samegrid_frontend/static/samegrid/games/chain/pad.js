/** The pad: rods beside par, Finish loop, and the ways back. */
import { say } from "../../shell/say.js";
import { ICONS, tool } from "../../shell/ui/buttons.js";
import { el, setText } from "../../shell/ui/dom.js";
import { canClose, lastLength, oneOff, rodsOf } from "./rules.js";

/**
 * @import {Table} from "../../shell/play/table.js"
 * @import {ChainBoard} from "./rules.js"
 */

const BACK_TEN = "m11 7-5 5 5 5m7-10-5 5 5 5";
const TO_START = "M6 6v12m12-12-7 6 7 6";
const SAVE = "M7 4h10v16l-5-4-5 4z";
const RESTORE = "M14 4h7v12l-3.5-3-3.5 3zM10 8H8a5 5 0 0 0 0 10h3m-2.5-3 3 3-3 3";

/** @param {string} name */
function tally(name) {
  const value = el("dd");
  return { value, element: el("div", {}, el("dt", {}, name), value) };
}

/**
 * @param {Table} table
 * @param {number | null | undefined} par
 */
export function createPad(table, par) {
  const [rods, parTally, next] = [
    say("Rods"),
    say("the fewest rods possible::Fewest"),
    say("Next rod"),
  ].map(tally);
  const figures = [rods, parTally, next].map(({ element }) => element);
  const close = el("button", {
    type: "button",
    class: "button while-playing",
    "data-command": "close",
  });
  const backTen = tool("backTen", say("Back 10"), BACK_TEN);
  const toStart = tool("backToStart", say("To start"), TO_START, {
    "aria-label": say("Back to start"),
  });
  const restore = tool("restore", say("Restore"), RESTORE);
  const tools = [
    tool("undo", say("Take back"), ICONS.undo),
    backTen,
    toStart,
    tool("redo", say("Redo"), ICONS.redo),
    tool("save", say("Save"), SAVE),
    restore,
  ];
  setText(parTally.value, par ?? "–");
  next.element.classList.add("while-playing");
  table.pad.append(
    el("div", { class: "chain-tally" }, el("dl", { class: "figures" }, ...figures), close),
    el("div", { class: "tools chain-tools while-playing" }, ...tools),
  );

  /** @param {ChainBoard} board @param {boolean} hasSaved */
  return function draw(board, hasSaved) {
    const last = lastLength(board);
    setText(rods.value, rodsOf(board).length);
    setText(next.value, board.closed ? "–" : last ? oneOff(last) : say("any length::any"));
    setText(close, board.closed ? say("Reopen") : say("Finish loop"));
    close.classList.toggle("primary", canClose(table.puzzle, board));
    for (const button of [backTen, toStart]) {
      button.setAttribute("aria-disabled", String(!table.play.history.past));
    }
    restore.setAttribute("aria-disabled", String(!hasSaved));
  };
}
