/** What a lobby's puzzle becomes when the host changes the game. */

/** @typedef {Record<string, Record<string, string[]>>} Grades Those offered, by game and size. */

/**
 * Games measure size differently, so the smallest leads to the smallest, and so on up.
 * @param {Grades} grades
 * @param {{game: string, size: number, difficulty: string | null}} puzzle
 * @param {string} game The new one.
 */
export function likePuzzle(grades, puzzle, game) {
  const [before, after] = [puzzle.game, game].map((name) => Object.keys(grades[name]).map(Number));
  const smaller = before.filter((size) => size < puzzle.size).length;
  const size = after[Math.min(smaller, after.length - 1)];
  const difficulty = grades[game][size].find((grade) => grade === puzzle.difficulty) ?? null;
  return { game, size, difficulty };
}
