import { digitGame } from "../digits/game.js";
import { orderedPairs, rules } from "./rules.js";

/** @type {Record<string, {symbol: string, path: string}>} By the step from smaller to larger. */
const CHEVRONS = {
  "0,1": { symbol: "<", path: "M.55-1-.55 0 .55 1" },
  "0,-1": { symbol: ">", path: "M-.55-1 .55 0-.55 1" },
  "1,0": { symbol: "∧", path: "M-1 .55 0-.55 1 .55" },
  "-1,0": { symbol: "∨", path: "M-1-.55 0 .55 1-.55" },
};

export default digitGame({
  rules,
  signs: (puzzle) =>
    orderedPairs(puzzle).map(([low, high]) => ({
      low,
      high,
      ...CHEVRONS[`${high[0] - low[0]},${high[1] - low[1]}`],
    })),
  relation: { low: "less than", high: "greater than" },
  faults: { broken_sign: "broken sign" },
  sameDigitClears: false,
});
