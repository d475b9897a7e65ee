/** The puzzle as it was read, what the solvers say of it, and what can be done with it. */
import { api } from "../../shell/net/api.js";
import { attemptAddress, hostRace } from "../../shell/net/navigation.js";
import { el, fill, find } from "../../shell/ui/dom.js";
import { actionRow } from "../../shell/ui/outcome.js";
import { holdSheets, pictureOf } from "../../shell/ui/sheets.js";
import { cellInWords, counted } from "../../shell/ui/words.js";

/**
 * @import {Child} from "../../shell/ui/dom.js"
 * @import {Sheet} from "../../shell/ui/sheets.js"
 * @import {Schemas} from "../../shell/net/types.js"
 * @typedef {Schemas["VerdictJson"]} Verdict
 */

/** @type {Record<string, {heading: string, text: string, playable?: boolean}>} */
const STATUSES = {
  unique: { heading: "One solution", text: "Two separate solvers agree on it.", playable: true },
  solved: { heading: "Solvable", text: "Two separate solvers agree on par.", playable: true },
  none: { heading: "No solution", text: "Compare the picture with the puzzle that you meant." },
  multiple: { heading: "Several solutions", text: "It needs more clues before it can be played." },
  full: { heading: "Already solved", text: "The grid is full, so there is nothing to play." },
  undecided: {
    heading: "Undecided",
    text: "The solvers reached their limit first. It may be sound, but it cannot be played here.",
  },
};

const panel = find("#verdict");
const emptyState = [...panel.children];

export function clearVerdict() {
  fill(panel, ...emptyState);
  holdSheets();
}

/**
 * @param {Sheet} sheet
 * @param {Child} heading
 * @param {Child[]} rest
 */
function show(sheet, heading, ...rest) {
  const name = el("p", { class: "muted" }, `${sheet.title}, ${sheet.caption}`);
  fill(panel, el("header", {}, name, heading), pictureOf(sheet), ...rest);
  holdSheets(sheet);
}

/** @param {Sheet} sheet */
export const showSolving = (sheet) => show(sheet, el("h2", { class: "waiting" }, "Solving"));

/** @param {[number, number][]} cells */
function differences(cells) {
  const places = cells.map(cellInWords).join("; ");
  const lead = `Two of them differ in the ${counted(cells.length, "marked cell")}`;
  return el("p", {}, lead, el("span", { class: "unseen" }, `: ${places}`), ".");
}

/**
 * @param {Sheet} sheet
 * @param {Verdict} verdict
 */
export function showVerdict(sheet, { puzzle, status, full, cells }) {
  const { heading, text, playable } = STATUSES[full ? "full" : status];
  const play = async () =>
    location.assign(attemptAddress(await api("POST", "attempts", { puzzle })));
  const ways = [
    { label: "Play", primary: true, run: play },
    { label: "Race", run: () => hostRace({ puzzle }) },
  ];
  const title = el("h2", { tabindex: -1 }, heading);
  show(
    sheet,
    title,
    cells.length > 0 && differences(cells),
    el("p", { class: "muted" }, text),
    actionRow([...(playable ? ways : []), { label: "Print", run: () => print() }]),
  );
  title.focus({ preventScroll: true });
  panel.scrollIntoView({ block: "nearest" });
}
