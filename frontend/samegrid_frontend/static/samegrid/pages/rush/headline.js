/** The one thing that a Rush's result says first. */
import { formatClock } from "../../shell/net/clock.js";
import { say } from "../../shell/say.js";
import { ordinal } from "../../shell/ui/words.js";

/** @typedef {import("../../shell/net/types.js").Schemas["RunJson"]} Run */

/** @param {string} name The sender's. */
const verdicts = (name) => ({
  won: say("You beat {name}", { name }),
  lost: say("{name} wins", { name }),
  tied: say("A tie with {name}", { name }),
});

/** @param {Run} run */
function bestInWords({ best, is_best, rank, solved }) {
  if (!best && rank) return say("There is a new one every day.");
  if (!best) return solved ? say("Can you beat it?") : say("The first puzzles are the easiest.");
  if (best.solved === solved) {
    const time = formatClock(best.time_ms);
    return is_best
      ? say("Last time, as many took you {time}.", { time })
      : say("Your best is as many in {time}.", { time });
  }
  return is_best
    ? say("Your best was {solved}.", { solved: best.solved })
    : say("Your best is {solved}.", { solved: best.solved });
}

/** @param {Run} run */
function placeInWords({ rank, total }) {
  if (!rank || !total) return "";
  if (total === 1) return say("Yours is the score to beat");
  return say("You are {place} of {total}", { place: ordinal(rank), total });
}

/** @param {Run} run */
function plainTitle({ best, solved }) {
  if (!solved) return say("None this time");
  if (!best) return say("Your first score");
  if (best.solved === solved) return say("Level with your best");
  return best.solved === solved + 1 ? say("One short of your best") : say("Rush complete");
}

/**
 * @param {Run} run
 * @returns {{title: string, detail: string, celebrates: boolean}}
 */
export function headlineOf(run) {
  const { outcome, ghost, best, is_best } = run;
  if (outcome && ghost) {
    const { name } = ghost.player;
    const detail = say("{name} solved {solved} in {time}.", {
      name,
      solved: ghost.solved,
      time: formatClock(ghost.time_ms),
    });
    return { title: verdicts(name)[outcome], detail, celebrates: outcome === "won" };
  }
  const place = placeInWords(run);
  if (is_best && best) {
    return {
      title: say("New personal best"),
      detail: place || bestInWords(run),
      celebrates: true,
    };
  }
  return { title: place || plainTitle(run), detail: bestInWords(run), celebrates: is_best };
}
