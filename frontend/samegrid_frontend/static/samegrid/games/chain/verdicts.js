/** The solver's verdicts on boards being edited, asked for one at a time. */
import { api, ApiError } from "../../shell/net/api.js";
import { say } from "../../shell/say.js";
import { shapeOf } from "./lattice.js";
import { memory } from "./memory.js";

/**
 * @import {Attempt, Schemas} from "../../shell/net/types.js"
 * @import {ChainPuzzle, Facts} from "./rules.js"
 */

/**
 * @typedef {object} Verdict
 * @property {Schemas["Status"] | "chart" | "failed"} status "chart" is a chart of
 *   the player's, or its twin: to send it to the server would count as help with it.
 * @property {Facts} facts
 * @property {string} [reason] Why it failed.
 */

/** Taps in quick succession make one question. */
const PAUSE_MS = 350;

/** @type {ReturnType<typeof memory<Facts>>} Charts that Setup was opened on, by shape. */
const charts = memory(
  "charts",
  say("cannot keep::the boards you opened in Setup"),
  (facts) => typeof facts.minimum === "number",
);
/** @type {Map<string, Verdict>} By shape. */
const known = new Map();
/** @type {Promise<unknown>} */
let solverFree = Promise.resolve();

/** @param {Attempt} attempt */
export function noteChart({ chart: { puzzle, facts }, practice_reason }) {
  const shape = shapeOf(/** @type {ChainPuzzle} */ (puzzle).points);
  if (practice_reason === "custom") known.set(shape, { status: "solved", facts });
  else charts.keep(shape, facts);
}

/** @param {ChainPuzzle} puzzle @returns {Verdict | undefined} */
export function knownVerdict({ points }) {
  const facts = charts.recall(shapeOf(points));
  return facts ? { status: "chart", facts } : known.get(shapeOf(points));
}

/** @param {ChainPuzzle} puzzle @returns {Promise<Verdict>} */
async function askSolver(puzzle) {
  try {
    const { status, facts } = await api("POST", "solve", { puzzle });
    known.set(shapeOf(puzzle.points), { status, facts });
    return { status, facts };
  } catch (error) {
    if (!(error instanceof ApiError)) throw error;
    return { status: "failed", facts: {}, reason: error.message };
  }
}

/**
 * @param {ChainPuzzle} puzzle
 * @param {() => boolean} stillWanted Asked when the solver is free.
 * @returns {Promise<Verdict | undefined>} Nothing if it was no longer wanted.
 */
export async function verdictOn(puzzle, stillWanted) {
  await new Promise((resolve) => setTimeout(resolve, PAUSE_MS));
  const verdict = solverFree.then(() =>
    stillWanted() ? (knownVerdict(puzzle) ?? askSolver(puzzle)) : undefined,
  );
  solverFree = verdict;
  return verdict;
}

/** @param {Verdict | undefined} verdict @returns {[headline: string, detail: string]} */
export function verdictInWords(verdict) {
  if (!verdict) return [say("Solving…"), say("You can go on editing.")];
  const { minimum, closed_minimum } = verdict.facts;
  const fewest = say("Fewest rods: {rods}", { rods: minimum ?? "" });
  const circuit = closed_minimum
    ? say("Fewest for a circuit: {rods}", { rods: closed_minimum })
    : say("No circuit.");
  switch (verdict.status) {
    case "solved":
      return [fewest, circuit];
    case "chart":
      return [fewest, say("Still the same puzzle. Change a wall.")];
    case "none":
      return [say("No solution"), say("No chain covers these points.")];
    case "undecided":
      return [say("Too hard to check"), say("You can still play it.")];
    default:
      return [say("Not checked"), say("You can still play it.")];
  }
}
