import assert from "node:assert/strict";
import { test } from "node:test";

import { likePuzzle } from "../../frontend/samegrid_frontend/static/samegrid/pages/race/like-puzzle.js";

const GRADES = {
  grid: { 4: ["easy"], 5: ["easy", "hard"], 6: ["easy", "hard"] },
  points: { 8: ["easy"], 16: ["easy"] },
};

/** @type {(size: number, difficulty: string | null) => unknown} */
const fromGrid = (size, difficulty) =>
  likePuzzle(GRADES, { game: "grid", size, difficulty }, "points");

test("the smallest and easiest puzzle stays so in another game", () => {
  assert.deepEqual(fromGrid(4, "easy"), { game: "points", size: 8, difficulty: "easy" });
  assert.deepEqual(likePuzzle(GRADES, { game: "points", size: 16, difficulty: "easy" }, "grid"), {
    game: "grid",
    size: 5,
    difficulty: "easy",
  });
});

test("a size beyond those offered leads to the nearest end", () => {
  assert.deepEqual(fromGrid(3, null), { game: "points", size: 8, difficulty: null });
  assert.deepEqual(fromGrid(9, null), { game: "points", size: 16, difficulty: null });
});

test("a grade that the new size lacks is dropped", () => {
  assert.deepEqual(fromGrid(5, "hard"), { game: "points", size: 16, difficulty: null });
});
