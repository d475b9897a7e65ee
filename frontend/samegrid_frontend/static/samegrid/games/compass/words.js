/** A Compass board in words: cell names, faults and the text version. */
import { el } from "../../shell/ui/dom.js";
import { capitalised, cellInWords, counted } from "../../shell/ui/words.js";
import { cellAt, homes, isFaulty, rowsOf, talliesOf } from "./geometry.js";
import { letterOf } from "./regions.js";
import { detachedParts } from "./rules.js";

/**
 * @import {CompassPuzzle, Owners, Tally} from "./geometry.js"
 * @import {Spot} from "./scene.js"
 */

const POINTS = { n: "north", e: "east", s: "south", w: "west" };

/** @type {(puzzle: CompassPuzzle, index: number) => string} */
const place = (puzzle, index) => cellInWords(cellAt(puzzle, index));

/** @param {Tally} tally */
function tallyInWords({ direction, wanted, counted: { length }, state }) {
  if (wanted === null) return `${POINTS[direction]} any`;
  return `${POINTS[direction]} ${length} of ${wanted}${state === "open" ? "" : ` ${state}`}`;
}

/** @type {(region: number, tallies: Tally[]) => string} */
export const compassInWords = (region, tallies) =>
  [`compass ${letterOf(region)}`, ...tallies.map(tallyInWords)].join(", ");

/** @param {Spot} spot */
function contentInWords({ owner, tallies, detached, revealed }) {
  if (owner === null) return "unclaimed";
  if (tallies) return compassInWords(owner, tallies);
  const notes = [detached && "cut off from its compass", revealed && "from the solution"];
  return [`region ${letterOf(owner)}`, ...notes].filter(Boolean).join(", ");
}

/** @type {(puzzle: CompassPuzzle, index: number, spot: Spot) => string} */
export const cellName = (puzzle, index, spot) =>
  `${capitalised(place(puzzle, index))}: ${contentInWords(spot)}`;

/**
 * One sentence for each fault, detached parts first.
 * @param {CompassPuzzle} puzzle
 * @param {Owners} owners
 */
export function faultsInWords(puzzle, owners) {
  const regions = [...puzzle.compasses.keys()];
  const parts = regions.flatMap((region) =>
    detachedParts(puzzle, owners, region).map(
      ([first]) => `${letterOf(region)} has a detached part at ${place(puzzle, first)}.`,
    ),
  );
  const counts = regions.flatMap((region) =>
    talliesOf(puzzle, owners, region)
      .filter(isFaulty)
      .map(({ direction, wanted, counted: { length } }) => {
        const cells = counted(length, "cell");
        return `${letterOf(region)} has ${cells} to the ${POINTS[direction]}, and needs ${wanted}.`;
      }),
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
      "A capital is a compass, a small letter a cell of its region, and a dot an unclaimed cell.",
    ),
    ...section(
      "Compasses",
      homes(puzzle).map((home) => cellName(puzzle, home, scene[home])),
    ),
    ...section("Faults", faults),
  ];
}
