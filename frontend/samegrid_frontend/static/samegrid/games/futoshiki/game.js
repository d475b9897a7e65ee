import { say } from "../../shell/say.js";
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
  relation: {
    low: {
      above: say("less than the cell above"),
      below: say("less than the cell below"),
      left: say("less than the cell to the left"),
      right: say("less than the cell to the right"),
    },
    high: {
      above: say("greater than the cell above"),
      below: say("greater than the cell below"),
      left: say("greater than the cell to the left"),
      right: say("greater than the cell to the right"),
    },
  },
  claim: (smaller, larger) => say("{smaller} is less than {larger}", { smaller, larger }),
  faults: { broken_sign: say("broken sign") },
  sameDigitClears: false,
});
