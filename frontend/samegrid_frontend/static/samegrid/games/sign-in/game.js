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
  relation: { low: "one less than", high: "one more than" },
  faults: { broken_sign: "broken sign", unsigned_consecutive: "step of one with no sign" },
  sameDigitClears: true,
});
