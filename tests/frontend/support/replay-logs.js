/** Plays the logs on standard input by the named game's rules, and prints each state reached. */
import { json } from "node:stream/consumers";

import { IllegalMove } from "#shell/game.js";
import { advance, scoreOf, startHistory } from "#shell/play/history.js";

const { rules } = await import(`#games/${process.argv[2]}/rules.js`);

function statesOf({ puzzle, goals, moves }) {
  let history = startHistory(rules, puzzle);
  return moves.map((move) => {
    try {
      history = advance(history, move);
    } catch (error) {
      if (error instanceof IllegalMove) return "illegal";
      throw error;
    }
    const { board, undone } = history;
    const { filled, total } = rules.progress(puzzle, board);
    return {
      board: rules.writeBoard(puzzle, board),
      notes: board.notes ?? null,
      score: scoreOf(history),
      undone,
      progress: [filled, total],
      violations: rules.violations(puzzle, board).map(({ rule, cells }) => [rule, cells]),
      finished: goals.map((goal) => rules.isFinished(puzzle, board, goal)),
    };
  });
}

console.log(JSON.stringify((await json(process.stdin)).map(statesOf)));
