/** Printing the puzzle on the table, by the menu or by the browser's own command. */
import { api, ApiError } from "../net/api.js";
import { download } from "../net/download.js";
import { say } from "../say.js";
import { printPage } from "../ui/print.js";
import { holdSheets } from "../ui/sheets.js";
import { assist, canReveal } from "./assist.js";

/**
 * @import {Sheet} from "../ui/sheets.js"
 * @import {Table} from "./table.js"
 */

const WITH_KEY = say("Print puzzle and answer key");

/** @type {WeakMap<Table, Sheet>} */
const bareSheets = new WeakMap();

/**
 * Leaves the bare puzzle as what the page prints.
 * @param {Table} table
 */
async function holdBareSheet(table) {
  const { attempt } = table.play;
  /** @type {Sheet} */
  const sheet =
    bareSheets.get(table) ??
    (await (attempt
      ? api("GET", `attempts/${attempt.id}/sheet`)
      : api("POST", "sheets", { puzzle: table.puzzle })));
  bareSheets.set(table, sheet);
  if (!table.signal.aborted) holdSheets(sheet);
  return sheet;
}

/**
 * The browser's Print waits for nothing, so the sheet is fetched ahead of it.
 * @param {Table} table
 */
export function keepPrintable(table) {
  const { signal } = table;
  const fetchAhead = () =>
    holdBareSheet(table).catch((error) => {
      // The menu asks again, and says what is wrong.
      if (!(error instanceof ApiError)) throw error;
    });
  fetchAhead();
  addEventListener("online", fetchAhead, { signal });
  signal.addEventListener("abort", () => holdSheets());
}

/**
 * @param {Table} table
 * @param {boolean} key
 */
function savePdf({ play: { attempt }, puzzle }, key) {
  download("sheet", attempt ? { attempt: attempt.id, key } : { puzzle: JSON.stringify(puzzle) });
}

/** @param {Table} table */
async function printBare(table) {
  await holdBareSheet(table);
  printPage(() => savePdf(table, false));
}

/** @param {Table} table */
async function printWithKey(table) {
  const puzzle = await holdBareSheet(table);
  const key = await assist(table, WITH_KEY, (id) => api("POST", `attempts/${id}/key`));
  if (!key) return;
  holdSheets(puzzle, key);
  // Phones send `afterprint` before they have laid the pages out, so there the next press is the cue.
  const cues = ["pointerdown", "keydown"];
  if (matchMedia("(hover: hover)").matches) cues.push("afterprint");
  const printing = new AbortController();
  const putKeyAway = () => {
    printing.abort();
    holdBareSheet(table);
  };
  for (const cue of cues) addEventListener(cue, putKeyAway, { signal: printing.signal });
  table.signal.addEventListener("abort", () => printing.abort());
  printPage(() => savePdf(table, true));
}

/** @param {Table} table */
export function printItems(table) {
  const booklet = `/booklet/${table.puzzle.game}`;
  return [
    { label: say("Print puzzle"), run: () => printBare(table) },
    ...(canReveal(table) ? [{ label: WITH_KEY, run: () => printWithKey(table) }] : []),
    ...(table.setting.solo
      ? [{ label: say("Print a booklet"), run: () => location.assign(booklet) }]
      : []),
  ];
}
