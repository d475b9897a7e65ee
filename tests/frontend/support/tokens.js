/** The smallest game: put tokens in a row until it is full. Its board shows its log. */
import { IllegalMove } from "#shell/game.js";

export const put = (token) => ({ op: "put", token });

export const rules = {
  start: () => [],
  apply(puzzle, board, { token }) {
    if (token === "illegal") throw new IllegalMove("Not that one.");
    return [[...board, token], 1];
  },
  isFinished: ({ size }, board) => board.length >= size,
};

export const newAttempt = ({ id = "one", size = Infinity, ...rest } = {}) => ({
  id,
  game: "tokens",
  goal: "fill",
  chart: { puzzle: { game: "tokens", size: Math.min(size, Number.MAX_SAFE_INTEGER) } },
  moves: [],
  result: null,
  closed: false,
  racing: false,
  ...rest,
});
