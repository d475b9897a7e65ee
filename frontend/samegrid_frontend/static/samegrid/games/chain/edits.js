/** Wall edits, kept beside the attempt that Setup was opened from until they are played or dropped. */
import { say } from "../../shell/say.js";
import { holds } from "./lattice.js";
import { memory } from "./memory.js";
import { cellsOf } from "./rules.js";

/**
 * @import {Cell} from "../../shell/game.js"
 * @import {Play} from "../../shell/play/play.js"
 * @import {ChainPuzzle} from "./rules.js"
 */

/**
 * @typedef {object} Edited
 * @property {Cell[]} points The open points, after the edits.
 * @property {boolean} onTable They, and not the attempt, were on the table last.
 */

/** @type {ReturnType<typeof memory<Edited | null>>} By attempt. */
const kept = memory("edits", say("cannot keep::your wall changes"), (edited) =>
  (edited?.points ?? []).every(Array.isArray),
);
/** @type {WeakMap<ChainPuzzle, string>} The attempt behind each board that has none of its own. */
const homes = new WeakMap();

const [arrival] = /** @type {PerformanceNavigationTiming[]} */ (
  performance.getEntriesByType("navigation")
);
let returning = arrival?.type !== "navigate";

/** @param {Play} play */
export function editsOf({ attempt, history: { puzzle } }) {
  const home = attempt?.id ?? homes.get(puzzle);
  const recall = () => (home ? kept.recall(home) : null);
  /** @param {Edited | null} edited */
  const store = (edited) => home && kept.keep(home, edited);
  return {
    /** @returns {Cell[]} Those that differ from the play's own board. */
    cells() {
      const points = recall()?.points ?? puzzle.points;
      return cellsOf(puzzle).filter((cell) => holds(points, cell) !== holds(puzzle.points, cell));
    },
    /** @param {ChainPuzzle} edited @param {boolean} onTable */
    keep: ({ points }, onTable) => store({ points, onTable }),
    drop: () => store(null),
    /** @param {ChainPuzzle} local A board made from them, to be played with no attempt. */
    passOnTo: (local) => home && homes.set(local, home),
    /** Asked as a play opens: whether the page was left, to reload or come back, in mid-edit. */
    wereInterrupted() {
      const edited = recall();
      const interrupted = returning && Boolean(edited?.onTable);
      returning = false;
      if (attempt && edited?.onTable) store({ ...edited, onTable: false });
      return interrupted;
    },
  };
}
