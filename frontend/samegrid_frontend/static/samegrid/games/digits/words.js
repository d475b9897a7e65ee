/** A digit board in words: cell names for screen readers, and the text version. */
import { cellLabel } from "../../shell/play/cell-names.js";
import { say } from "../../shell/say.js";
import { el } from "../../shell/ui/dom.js";
import { cellInWords } from "../../shell/ui/words.js";
import { cellAt, givenDigits, indexOf, range } from "./rules.js";

/**
 * @import {Cell, Frame, Violation} from "../../shell/game.js"
 * @import {Variant} from "./game.js"
 * @import {DigitBoard, DigitPuzzle} from "./rules.js"
 */

/** @type {Record<string, string>} */
const REPEATS = {
  repeat_in_row: say("repeat in a row"),
  repeat_in_column: say("repeat in a column"),
};
/** @type {Record<string, string>} */
const SIDES = { "-1,0": "above", "1,0": "below", "0,-1": "left", "0,1": "right" };

/** @param {number} bits */
export const notedDigits = (bits) => range(10).filter((digit) => bits & (1 << digit));

/** @param {Violation} violation */
export const isBetweenNeighbours = ({ rule }) => !(rule in REPEATS);

/**
 * @param {Violation[]} violations
 * @param {Variant} variant
 */
export const faultsInWords = (violations, { faults }) => [
  ...new Set(violations.map(({ rule }) => REPEATS[rule] ?? faults[rule])),
];

/**
 * @param {DigitPuzzle} puzzle
 * @param {Variant} variant
 * @returns {(index: number, frame: Frame<DigitBoard>) => string}
 */
export function cellNamer(puzzle, variant) {
  const { size } = puzzle;
  const givens = givenDigits(puzzle);
  const signsAt = givens.map(() => /** @type {string[]} */ ([]));
  /** @type {(from: Cell, to: Cell, relation: Record<string, string>) => void} */
  const add = (from, to, relation) => {
    const side = SIDES[`${to[0] - from[0]},${to[1] - from[1]}`];
    signsAt[indexOf(size, from)].push(relation[side]);
  };
  for (const { low, high } of variant.signs(puzzle)) {
    add(low, high, variant.relation.low);
    add(high, low, variant.relation.high);
  }

  return (index, { board, marks, solution }) => {
    const [row, col] = cellAt(size, index);
    const digit = board.digits[index];
    const notes = notedDigits(board.notes[index]);
    const own = marks.filter(({ cells }) => cells.some((cell) => indexOf(size, cell) === index));
    const content = givens[index] ? say("given {digit}", { digit }) : digit || say("cell::blank");
    const parts = [
      `${cellLabel([row, col])}: ${content}`,
      solution && say("solution {digit}", { digit: solution[row][col] }),
      notes.length && say("notes {digits}", { digits: notes.join(" ") }),
      ...signsAt[index],
      own.length && say("conflict: {mistakes}", { mistakes: faultsInWords(own, variant) }),
    ];
    return parts.filter(Boolean).join(", ");
  };
}

/**
 * @param {DigitPuzzle} puzzle
 * @param {Variant} variant
 * @param {Frame<DigitBoard>} frame
 */
export function describe(puzzle, variant, { board, violations, solution }) {
  const { size } = puzzle;
  const signs = variant.signs(puzzle);
  const lines = range(2 * size - 1).map(() => Array(4 * size - 3).fill(" "));
  for (const [index, digit] of (solution?.flat() ?? board.digits).entries()) {
    const [row, col] = cellAt(size, index);
    lines[2 * row][4 * col] = digit || ".";
  }
  for (const { low, high, symbol } of signs)
    lines[low[0] + high[0]][2 * (low[1] + high[1])] = symbol;

  const edge = (/** @type {Cell[]} */ cells) => cells.map(String).sort().join();
  const broken = new Set(violations.filter(isBetweenNeighbours).map(({ cells }) => edge(cells)));
  const items = signs.map(({ low, high }) => {
    const filled = [low, high].every((cell) => board.digits[indexOf(size, cell)]);
    const state = broken.has(edge([low, high]))
      ? say("sign::broken")
      : filled
        ? say("sign::holds")
        : say("sign::open");
    const claim = `${variant.claim(cellLabel(low), cellInWords(high))}: `;
    return el("li", {}, claim, el("strong", {}, state));
  });
  return [
    el("pre", { class: "text-board" }, lines.map((line) => line.join("").trimEnd()).join("\n")),
    el("h3", {}, say("Signs")),
    items.length
      ? el("ul", { class: "plain-list" }, ...items)
      : el("p", {}, say("There are none.")),
  ];
}
