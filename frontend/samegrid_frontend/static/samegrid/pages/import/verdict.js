/** The puzzle as it was read, what the solvers say of it, and what can be done with it. */
import { api } from "../../shell/net/api.js";
import { download } from "../../shell/net/download.js";
import { attemptAddress, hostRace } from "../../shell/net/navigation.js";
import { counted, say } from "../../shell/say.js";
import { el, fill, find } from "../../shell/ui/dom.js";
import { actionRow } from "../../shell/ui/outcome.js";
import { printPage } from "../../shell/ui/print.js";
import { holdSheets, pictureOf } from "../../shell/ui/sheets.js";
import { cellInWords } from "../../shell/ui/words.js";

/**
 * @import {Child} from "../../shell/ui/dom.js"
 * @import {Sheet} from "../../shell/ui/sheets.js"
 * @import {Schemas} from "../../shell/net/types.js"
 * @typedef {Schemas["VerdictJson"]} Verdict
 */

/** @type {Record<string, {heading: string, text: string, playable?: boolean}>} */
const STATUSES = {
  unique: {
    heading: say("One solution"),
    text: say("It was checked twice, in two different ways."),
    playable: true,
  },
  solved: {
    heading: say("Solvable"),
    text: say("The fewest rods were counted twice, in two different ways."),
    playable: true,
  },
  none: {
    heading: say("No solution"),
    text: say("Compare the picture with the puzzle that you meant."),
  },
  multiple: {
    heading: say("Several solutions"),
    text: say("It needs more clues before it can be played."),
  },
  full: {
    heading: say("Already solved"),
    text: say("The grid is full, so there is nothing to play."),
  },
  undecided: {
    heading: say("Too hard to check"),
    text: say("It may be a good puzzle, but it cannot be played here."),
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
  const name = el("p", { class: "muted" }, `${sheet.title} · ${sheet.caption}`);
  fill(panel, el("header", {}, name, heading), pictureOf(sheet), ...rest);
  holdSheets(sheet);
}

/** @param {Sheet} sheet */
export const showSolving = (sheet) => show(sheet, el("h2", { class: "waiting" }, say("Solving")));

/** @param {[number, number][]} cells */
function differences(cells) {
  const places = cells.map(cellInWords).join("; ");
  const lead = counted(
    "Two of them differ in the marked cell.",
    "Two of them differ in the {count} marked cells.",
    cells.length,
  );
  return el("p", {}, lead, el("span", { class: "unseen" }, ` ${places}`));
}

/**
 * @param {Sheet} sheet
 * @param {Verdict} verdict
 */
export function showVerdict(sheet, { puzzle, status, full, cells }) {
  const { heading, text, playable } = STATUSES[full ? "full" : status];
  const play = async () =>
    location.assign(attemptAddress(await api("POST", "attempts", { puzzle })));
  const savePdf = () => download("sheet", { puzzle: JSON.stringify(puzzle) });
  const ways = [
    { label: say("Play"), primary: true, run: play },
    { label: say("verb::Race"), run: () => hostRace({ puzzle }) },
  ];
  const title = el("h2", { tabindex: -1 }, heading);
  show(
    sheet,
    title,
    cells.length > 0 && differences(cells),
    el("p", { class: "muted" }, text),
    actionRow([
      ...(playable ? ways : []),
      { label: say("verb::Print"), run: () => printPage(savePdf) },
    ]),
  );
  title.focus({ preventScroll: true });
  panel.scrollIntoView({ block: "nearest" });
}
