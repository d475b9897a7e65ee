/** The boards, side by side, as they stood at the replay's time. */
import { UNLIT } from "../../shell/hints/light.js";
import { say } from "../../shell/say.js";
import { find } from "../../shell/ui/dom.js";
import { timeWriter } from "../../shell/ui/times.js";
import { html, render } from "../../shell/ui/view.js";
import { rivalCard } from "../race/card.js";
import { stepAt } from "./run.js";

/**
 * @import {Game} from "../../shell/game.js"
 * @import {Position, Run} from "./run.js"
 * @import {Transport} from "./transport.js"
 */

/**
 * The cells of the first wrong entry that still hold it.
 * @param {Game} game
 * @param {Run} run
 * @param {Position} position
 */
function stillWrong({ rules }, { chart, first_mistake: mistake, positions }, position) {
  if (!mistake || position.at_ms < mistake.at_ms) return [];
  const [then, now] = [positions[mistake.seq], position].map(
    ({ board }) => /** @type {unknown[][]} */ (rules.writeBoard(chart.puzzle, board)),
  );
  return mistake.cells.filter(([row, col]) => now[row][col] === then[row][col]);
}

/**
 * @param {Game} game
 * @param {Run[]} runs
 * @param {Transport} transport
 * @param {AbortSignal} signal
 */
export function showBoards(game, runs, transport, signal) {
  const write = timeWriter(runs.flatMap(({ result }) => result?.time_ms ?? []));
  const cards = runs.map((run) => {
    const { chart, result, total, positions } = run;
    const heading = html`<p class="who">${run.name()}</p>`;
    const mini = game.mini(chart.size, chart.puzzle);
    /** @type {Position | undefined} */
    let drawn;
    /** @type {Run["pointed"]} */
    let lit;

    return () => {
      // Moves that arrived together share an instant, so the one pointed at is named outright.
      const { pointed } = run;
      const mark = pointed && positions[pointed.seq].at_ms === transport.now ? pointed : undefined;
      const position = mark ? positions[mark.seq] : stepAt(positions, transport.now);
      const { filled, score } = position;
      const progress = { filled, total, score, mask: null };
      if (position !== drawn || mark !== lit) {
        const board = game.rules.writeBoard(chart.puzzle, position.board);
        const light = mark ? { ...UNLIT, cells: mark.cells } : UNLIT;
        mini.draw({ progress, board, wrong: stillWrong(game, run, position), light });
      }
      [drawn, lit] = [position, mark];
      const isLast = position === positions.at(-1);
      const count = say("{done} of {total}", { done: filled, total });
      const ending = result ? `${write(result.time_ms)} · ${result.score}` : null;
      const last = ending ? `${say("Solved")} · ${ending}` : `${count} · ${say("Not finished")}`;
      const words = isLast ? last : `${count} · ${score}`;
      const status = isLast && result ? "finished" : "present";
      return rivalCard({
        mini,
        heading,
        words,
        colour: run.player.emblem.colour,
        progress,
        status,
      });
    };
  });
  const draw = () =>
    render(
      cards.map((card) => card()),
      find(".replay-boards"),
    );
  transport.on("time", draw, signal);
  draw();
}
