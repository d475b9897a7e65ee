/** The digit pad, and the buttons and list that choose a cell without a keyboard. */
import { historyTools, ICONS, tool } from "../../shell/ui/buttons.js";
import { el, setAttributes } from "../../shell/ui/dom.js";
import { capitalised, cellInWords } from "../../shell/ui/words.js";
import { cellAt, range } from "./rules.js";
import { notedDigits } from "./words.js";

/**
 * @import {Table} from "../../shell/play/table.js"
 * @import {DigitBoard} from "./rules.js"
 */

/**
 * @param {Table} table
 * @param {(index: number) => void} onChoose
 */
export function createPad(table, onChoose) {
  const { size } = table.puzzle;
  const keys = range(size).map((index) =>
    el(
      "button",
      { type: "button", "data-command": "digit", "data-argument": index + 1 },
      index + 1,
    ),
  );
  const digits = el("div", { class: "digit-keys while-playing", role: "group" }, ...keys);
  const notes = tool("notes", "Notes", ICONS.pencil);
  const tools = [notes, tool("erase", "Erase", ICONS.erase), ...historyTools()];
  digits.dataset.size = size;
  table.pad.append(digits, el("div", { class: "tools while-playing" }, ...tools));

  const arrows = /** @type {const} */ (["left", "up", "down", "right"]).map((way) =>
    tool("nudge", capitalised(way), ICONS[way], { "data-argument": JSON.stringify(way) }),
  );
  const options = range(size * size).map((at) =>
    el("option", {}, capitalised(cellInWords(cellAt(size, at)))),
  );
  const list = el("select", {}, ...options);
  list.addEventListener("change", () => onChoose(list.selectedIndex));
  table.extras.append(
    el(
      "details",
      { class: "while-playing" },
      el("summary", {}, "Other ways to choose a cell"),
      el("div", { class: "tools" }, ...arrows),
      el("label", { class: "field" }, "Cell", list),
    ),
  );

  /**
   * @param {{selected: number, armed: number, noting: boolean}} hand
   * @param {DigitBoard} board
   */
  return function draw({ selected, armed, noting }, board) {
    setAttributes(digits, { "aria-label": noting ? "Notes" : "Digits", "data-noting": noting });
    notes.setAttribute("aria-pressed", String(noting));
    for (const [index, key] of keys.entries()) {
      const digit = index + 1;
      setAttributes(key, {
        "data-armed": digit === armed,
        "data-placed": board.digits.filter((placed) => placed === digit).length === size,
        "data-noted": notedDigits(board.notes[selected]).includes(digit),
      });
    }
    list.selectedIndex = selected;
  };
}
