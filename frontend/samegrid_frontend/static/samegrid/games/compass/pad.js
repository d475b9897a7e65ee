/** The pad: the chosen compass with its running counts, and the tools. */
import { say } from "../../shell/say.js";
import { historyTools, icon, ICONS, tool } from "../../shell/ui/buttons.js";
import { el, fill } from "../../shell/ui/dom.js";
import { letterOf, tintOf } from "./regions.js";
import { compassInWords } from "./words.js";

/**
 * @import {Hand} from "./hand.js"
 * @import {Tally} from "./geometry.js"
 */

const INITIALS = {
  n: say("north, as one letter::N"),
  e: say("east, as one letter::E"),
  s: say("south, as one letter::S"),
  w: say("west, as one letter::W"),
};
const PAN = "M12 3v18M3 12h18M9 6l3-3 3 3M9 18l3 3 3-3M6 9l-3 3 3 3m12-6 3 3-3 3";
/** @type {Partial<Record<Tally["state"], string>>} */
const SIGNS = { met: "m5 13 5 5 9-12", exceeded: "M12 4v10m0 6v.1", short: "M12 4v10m0 6v.1" };

/** @type {(command: string, label: string, path: string) => HTMLElement} */
const arrow = (command, label, path) =>
  el(
    "button",
    { type: "button", class: "icon-button", "data-command": command, "aria-label": label },
    icon(path),
  );

/** @param {Tally} tally */
function reading({ direction, wanted, counted, state }) {
  const sign = SIGNS[state];
  return el(
    "span",
    { class: "reading", "data-state": state },
    el("small", {}, INITIALS[direction], sign && icon(sign)),
    wanted === null ? "–" : `${counted.length}/${wanted}`,
  );
}

/** @param {HTMLElement} pad */
export function createPad(pad) {
  const readout = el("div", { class: "readout region", role: "img" });
  const clear = tool("clear", say("button::Clear"), ICONS.erase);
  const pan = tool("pan", say("move the board::Slide"), PAN);
  pad.append(
    el(
      "div",
      { class: "compass-chooser while-playing" },
      arrow("previous", say("Previous compass"), ICONS.left),
      readout,
      arrow("next", say("Next compass"), ICONS.right),
    ),
    el("div", { class: "tools while-playing" }, clear, pan, ...historyTools()),
  );

  /**
   * @param {Hand} hand
   * @param {Tally[]} tallies Of the chosen compass.
   * @param {boolean} canPan
   */
  return function draw({ region, tool }, tallies, canPan) {
    clear.setAttribute("aria-pressed", String(tool === "clear"));
    pan.setAttribute("aria-pressed", String(tool === "pan"));
    pan.hidden = !canPan;
    readout.toggleAttribute("data-idle", tool !== "paint");
    readout.setAttribute("aria-label", compassInWords(region, tallies));
    readout.style.cssText = tintOf(region);
    fill(readout, el("b", {}, letterOf(region)), ...tallies.map(reading));
  };
}
