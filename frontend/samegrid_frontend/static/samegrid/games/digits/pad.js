/** The digit pad, and the buttons and list that choose a cell without a keyboard. */
import { listenToLongPresses } from "../../shell/input/long-press.js";
import { cellLabel } from "../../shell/play/cell-names.js";
import { say } from "../../shell/say.js";
import { settings } from "../../shell/settings.js";
import { historyTools, ICONS, tool } from "../../shell/ui/buttons.js";
import { el, setAttributes } from "../../shell/ui/dom.js";
import { cellAt, range } from "./rules.js";

/**
 * @import {Table} from "../../shell/play/table.js"
 * @import {Hand} from "./hand.js"
 * @import {DigitBoard} from "./rules.js"
 */

const WAYS = {
  left: say("direction::Left"),
  up: say("direction::Up"),
  down: say("direction::Down"),
  right: say("direction::Right"),
};
const ALL_NOTES = "M4 4h16v16H4zm4 4h.5m7 0h.5M8 16h.5m7 0h.5m-4.25-4h.5";

/**
 * @param {Table} table
 * @param {Hand} hand
 * @param {(digit: number) => void} onNote For a digit that is held, or pressed with Shift.
 */
export function createPad(table, hand, onNote) {
  const { size } = table.puzzle;
  const keys = range(size).map((index) =>
    el("button", { type: "button", "data-command": "pick", "data-argument": index + 1 }, index + 1),
  );
  const digits = el("div", { class: "digit-keys while-playing", role: "group" }, ...keys);
  const notes = tool("notes", say("Notes"), ICONS.pencil);
  const allNotes = tool("fillNotes", say("All notes"), ALL_NOTES, {
    "aria-label": say("Fill all notes"),
  });
  const eraser = tool("pickEraser", say("Erase"), ICONS.erase);
  const tools = [notes, allNotes, eraser, ...historyTools()];
  digits.dataset.size = size;
  table.pad.append(digits, el("div", { class: "tools while-playing" }, ...tools));

  /** @param {EventTarget | null} target */
  function takeAsNote(target) {
    const digit = keys.findIndex((key) => key === target) + 1;
    if (digit) onNote(digit);
    return digit > 0;
  }
  listenToLongPresses(digits, (pressed) => settings.longPress && takeAsNote(pressed));
  digits.addEventListener("click", (event) => {
    if (event.shiftKey && takeAsNote(event.target)) event.stopPropagation();
  });

  const arrows = /** @type {const} */ (["left", "up", "down", "right"]).map((way) =>
    tool("nudge", WAYS[way], ICONS[way], { "data-argument": JSON.stringify(way) }),
  );
  const options = range(size * size).map((at) => el("option", {}, cellLabel(cellAt(size, at))));
  const list = el("select", {}, ...options);
  list.addEventListener("change", () => hand.choose(list.selectedIndex));
  table.extras.append(
    el(
      "details",
      { class: "while-playing" },
      el("summary", {}, say("Other ways to choose a cell")),
      el("div", { class: "tools" }, ...arrows),
      el("label", { class: "field" }, say("Cell"), list),
    ),
  );

  /** @param {DigitBoard} board */
  return function draw(board) {
    const { armed, writesNotes } = hand;
    /** @type {(isArmed: boolean) => string | null} Only digit-first entry makes them switches. */
    const pressed = (isArmed) => (settings.digitFirst ? String(isArmed) : null);
    const blank = hand.chosen.filter((index) => !board.digits[index]);
    setAttributes(digits, {
      "aria-label": writesNotes ? say("Notes") : say("Digits"),
      "data-noting": writesNotes,
    });
    notes.setAttribute("aria-pressed", String(hand.noting));
    setAttributes(eraser, { "aria-pressed": pressed(hand.erases) });
    for (const [index, key] of keys.entries()) {
      const digit = index + 1;
      const placed = board.digits.filter((other) => other === digit).length;
      setAttributes(key, {
        "aria-pressed": pressed(digit === armed),
        "data-armed": digit === armed,
        "data-placed": settings.dimUsedUp && placed >= size,
        "data-noted": blank.length > 0 && blank.every((at) => board.notes[at] & (1 << digit)),
      });
    }
    list.selectedIndex = hand.cursor;
  };
}
