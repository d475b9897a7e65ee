/** The step that was open during a stall, lit on the board as it then stood. */
import { workedHint } from "../../shell/hints/worked.js";
import { formatTime } from "../../shell/net/clock.js";
import { say } from "../../shell/say.js";
import { showSheet } from "../../shell/ui/dialogs.js";

/**
 * @import {Game} from "../../shell/game.js"
 * @import {Hint} from "../../shell/hints/light.js"
 * @import {Run} from "./run.js"
 */

/**
 * @param {Game} game
 * @param {Run} run
 * @param {Hint} hint
 */
export function showOpenStep(game, { chart, total, positions }, hint) {
  const { at_ms, board, filled, score } = positions[hint.seq];
  const position = {
    progress: { filled, total, score, mask: null },
    board: game.rules.writeBoard(chart.puzzle, board),
  };
  const mini = game.mini(chart.size, chart.puzzle);
  showSheet(
    say("The step at {time}", { time: formatTime(at_ms) }),
    workedHint(mini, position, hint),
  );
}
