/** A Compass board in words: cell names, faults and the text version. */
import { cellLabel } from "../../shell/play/cell-names.js";
import { counted, say } from "../../shell/say.js";
import { el } from "../../shell/ui/dom.js";
import { cellInWords } from "../../shell/ui/words.js";
import { cellAt, homes, isFaulty, rowsOf, talliesOf } from "./geometry.js";
import { letterOf } from "./regions.js";
import { detachedParts } from "./rules.js";

/**
 * @import {CompassPuzzle, Owners, Tally} from "./geometry.js"
 * @import {Spot} from "./scene.js"
 */

const POINTS = { n: say("north"), e: say("east"), s: say("south"), w: say("west") };

/** @type {Record<string, (count: number, values: {region: string, wanted: number}) => string>} */
const MISCOUNTS = {
  n: (count, values) =>
    counted(
      "{region} has {count} cell to the north, and needs {wanted}.",
      "{region} has {count} cells to the north, and needs {wanted}.",
      count,
      values,
    ),
  e: (count, values) =>
    counted(
      "{region} has {count} cell to the east, and needs {wanted}.",
      "{region} has {count} cells to the east, and needs {wanted}.",
      count,
      values,
    ),
  s: (count, values) =>
    counted(
      "{region} has {count} cell to the south, and needs {wanted}.",
      "{region} has {count} cells to the south, and needs {wanted}.",
      count,
      values,
    ),
  w: (count, values) =>
    counted(
      "{region} has {count} cell to the west, and needs {wanted}.",
      "{region} has {count} cells to the west, and needs {wanted}.",
      count,
      values,
    ),
};

/** @param {Tally} tally */
function tallyInWords({ direction, wanted, counted: { length }, state }) {
  if (wanted === null) return say("{direction} any", { direction: POINTS[direction] });
  const values = { direction: POINTS[direction], found: length, wanted };
  if (state === "met") return say("{direction} {found} of {wanted} met", values);
  if (state === "exceeded") return say("{direction} {found} of {wanted} exceeded", values);
  if (state === "short") return say("{direction} {found} of {wanted} short", values);
  return say("{direction} {found} of {wanted}", values);
}

/** @type {(region: number, tallies: Tally[]) => string} */
export const compassInWords = (region, tallies) =>
  [say("Compass {letter}", { letter: letterOf(region) }), ...tallies.map(tallyInWords)].join(", ");

/** @param {Spot} spot */
function contentInWords({ owner, tallies, detached, revealed }) {
  if (owner === null) return say("cell::unclaimed");
  const letter = letterOf(owner);
  const parts = tallies
    ? [say("compass {letter}", { letter }), ...tallies.map(tallyInWords)]
    : [
        say("region {letter}", { letter }),
        detached && say("cut off from its compass"),
        revealed && say("from the solution"),
      ];
  return parts.filter(Boolean).join(", ");
}

/** @type {(puzzle: CompassPuzzle, index: number, spot: Spot) => string} */
export const cellName = (puzzle, index, spot) =>
  `${cellLabel(cellAt(puzzle, index))}: ${contentInWords(spot)}`;

/**
 * One sentence for each fault, detached parts first.
 * @param {CompassPuzzle} puzzle
 * @param {Owners} owners
 */
export function faultsInWords(puzzle, owners) {
  const regions = [...puzzle.compasses.keys()];
  const parts = regions.flatMap((region) =>
    detachedParts(puzzle, owners, region).map(([first]) =>
      say("{region} has a part that is cut off, at {cell}.", {
        region: letterOf(region),
        cell: cellInWords(cellAt(puzzle, first)),
      }),
    ),
  );
  const counts = regions.flatMap((region) =>
    talliesOf(puzzle, owners, region)
      .filter(isFaulty)
      .map(({ direction, wanted, counted: { length } }) =>
        MISCOUNTS[direction](length, { region: letterOf(region), wanted: Number(wanted) }),
      ),
  );
  return [...parts, ...counts];
}

/** @type {(heading: string, lines: string[]) => Node[]} */
function section(heading, lines) {
  const items = lines.map((line) => el("li", {}, line));
  return items.length ? [el("h3", {}, heading), el("ul", { class: "plain-list" }, ...items)] : [];
}

/**
 * @param {CompassPuzzle} puzzle
 * @param {Spot[]} scene
 * @param {string[]} faults
 */
export function describe(puzzle, scene, faults) {
  const symbols = scene.map(({ owner, tallies }) => {
    const letter = owner === null ? "." : letterOf(owner);
    return tallies ? letter : letter.toLowerCase();
  });
  const rows = rowsOf(puzzle, symbols).map((row) => row.join(" "));
  return [
    el("pre", { class: "text-board" }, rows.join("\n")),
    el(
      "p",
      { class: "muted" },
      say(
        "A capital is a compass, a small letter a cell of its region, and a dot an unclaimed cell.",
      ),
    ),
    ...section(
      say("Compasses"),
      homes(puzzle).map((home) => cellName(puzzle, home, scene[home])),
    ),
    ...section(say("Mistakes"), faults),
  ];
}
