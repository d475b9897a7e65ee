/** The one thing that a Rush's result says first. `{name}` stands for the sender's name. */
import { formatClock } from "../../shell/net/clock.js";
import { ordinal } from "../../shell/ui/words.js";

/** @typedef {import("../../shell/net/types.js").Schemas["RunJson"]} Run */

const VERDICTS = { won: "You beat {name}", lost: "{name} wins", tied: "A tie with {name}" };

/** @param {Run} run */
function bestInWords({ best, is_best, rank, solved }) {
  if (!best && rank) return "There is a new one every day.";
  if (!best) return solved ? "Can you beat it?" : "The first puzzles are the easiest.";
  if (best.solved === solved) {
    const time = formatClock(best.time_ms);
    return is_best ? `Last time, as many took you ${time}.` : `Your best is as many in ${time}.`;
  }
  return is_best ? `Your best was ${best.solved}.` : `Your best is ${best.solved}.`;
}

/** @param {Run} run */
function placeInWords({ rank, total }) {
  if (!rank || !total) return "";
  if (total === 1) return "Yours is the score to beat";
  return `You are ${ordinal(rank)} of ${total.toLocaleString("en")}`;
}

/** @param {Run} run */
function plainTitle({ best, solved }) {
  if (!solved) return "None this time";
  if (!best) return "Your first score";
  if (best.solved === solved) return "Level with your best";
  return best.solved === solved + 1 ? "One short of your best" : "Rush complete";
}

/**
 * @param {Run} run
 * @returns {{title: string, detail: string, celebrates: boolean}}
 */
export function headlineOf(run) {
  const { outcome, ghost, best, is_best } = run;
  if (outcome && ghost) {
    const detail = `{name} solved ${ghost.solved} in ${formatClock(ghost.time_ms)}.`;
    return { title: VERDICTS[outcome], detail, celebrates: outcome === "won" };
  }
  const place = placeInWords(run);
  if (is_best && best) {
    return {
      title: "New personal best",
      detail: place ? `${place}.` : bestInWords(run),
      celebrates: true,
    };
  }
  return { title: place || plainTitle(run), detail: bestInWords(run), celebrates: is_best };
}
