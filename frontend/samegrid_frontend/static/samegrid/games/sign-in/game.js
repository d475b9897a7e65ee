import { say } from "../../shell/say.js";
import { digitGame } from "../digits/game.js";
import { rules, steps } from "./rules.js";

/** @type {Record<string, {symbol: string, path: string}>} */
const MARKS = {
  "+": { symbol: "+", path: "M-.7 0H.7M0-.7V.7" },
  "-": { symbol: "−", path: "M-.7 0H.7" },
};

export default digitGame({
  rules,
  signs: (puzzle) => steps(puzzle).map(({ low, high, mark }) => ({ low, high, ...MARKS[mark] })),
  relation: {
    low: {
      above: say("one less than the cell above"),
      below: say("one less than the cell below"),
      left: say("one less than the cell to the left"),
      right: say("one less than the cell to the right"),
    },
    high: {
      above: say("one more than the cell above"),
      below: say("one more than the cell below"),
      left: say("one more than the cell to the left"),
      right: say("one more than the cell to the right"),
    },
  },
  claim: (smaller, larger) => say("{smaller} is one less than {larger}", { smaller, larger }),
  faults: {
    broken_sign: say("broken sign"),
    unsigned_consecutive: say("step of one with no sign"),
  },
  sameDigitClears: true,
});
