/** What a hint picks out on a board. Each game draws it in its own way. */

/**
 * @import {Cell} from "../game.js"
 * @import {Move, Schemas} from "../net/types.js"
 */

/**
 * @typedef {Schemas["HintJson"]} Hint
 * @typedef {Schemas["ClueJson"]} Clue
 * @typedef {Schemas["OptionJson"]} Option
 *
 * @typedef {object} Light
 * @property {Cell[]} look Where to look, before any reason is given.
 * @property {Cell[]} cells Those that the step draws a conclusion about.
 * @property {Cell[]} because Those that it follows from.
 * @property {Clue[]} clues
 * @property {(Option & {earlier: boolean})[]} ruledOut By this step, or by one before it.
 * @property {Option[]} supposed What cells would hold, within a what-if.
 * @property {Move[]} moves What to play. Empty on the way to the last step.
 */

/** @type {Light} */
export const UNLIT = {
  look: [],
  cells: [],
  because: [],
  clues: [],
  ruledOut: [],
  supposed: [],
  moves: [],
};

/** @param {Hint} hint */
export const movesOf = ({ move, times }) => Array.from({ length: times }, () => move);

/**
 * @param {Hint} hint
 * @param {number} at
 * @returns {Light}
 */
export function lightOfStep(hint, at) {
  const { cells, because, clues, supposed } = hint.steps[at];
  const ruledOut = hint.steps
    .slice(0, at + 1)
    .flatMap(({ ruled_out }, step) => ruled_out.map((one) => ({ ...one, earlier: step < at })));
  return {
    look: [],
    cells,
    because: because.filter((cell) => !cells.some((own) => `${own}` === `${cell}`)),
    clues,
    ruledOut: [...new Map(ruledOut.map((one) => [`${one.cell} ${one.value}`, one])).values()],
    supposed,
    moves: at === hint.steps.length - 1 ? movesOf(hint) : [],
  };
}

/**
 * The move. What it follows from is lit too, if that takes only one step to tell.
 * @param {Hint} hint
 * @returns {Light}
 */
export function lightOfSummary(hint) {
  const light = lightOfStep(hint, hint.steps.length - 1);
  return hint.steps.length === 1 ? light : { ...UNLIT, cells: light.cells, moves: light.moves };
}

/**
 * Each lit cell with its role, which is also its class in a drawing.
 * @param {Light} light
 */
export const litCells = (light) =>
  /** @type {const} */ (["look", "because", "cells"]).flatMap((part) =>
    light[part].map((cell) => ({ cell, role: part === "cells" ? "subject" : part })),
  );
