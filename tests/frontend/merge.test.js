import assert from "node:assert/strict";
import { test } from "node:test";

import { merge, startsWith } from "#shell/play/merge.js";

import { forSeeds } from "./support/random.js";
import { put } from "./support/tokens.js";

const log = (tokens) => [...tokens].map(put);
const randomLog = (random) => Array.from({ length: random.below(8) }, () => put(random.below(4)));

for (const [behaviour, stored, local, merged] of [
  ["moves that the server lacks follow its own", "abx", "abc", "abxc"],
  ["a move that another tab pushed further on is not added again", "axb", "abc", "axbc"],
  ["a move that was really made twice stays twice", "ab", "aba", "aba"],
  ["a tab that is behind adds nothing", "abc", "a", "abc"],
]) {
  test(behaviour, () => assert.deepEqual(merge(log(stored), log(local)), log(merged)));
}

test("moves are equal whatever the order of their fields, down to their cells", () => {
  const paint = { op: "paint", region: 1, cells: [[0, 1]] };
  assert.ok(startsWith([paint], [{ cells: [[0, 1]], region: 1, op: "paint" }]));
  assert.ok(!startsWith([paint], [{ ...paint, cells: [[0, 2]] }]));
});

test("a merge keeps the stored log first and every local move in order, and settles", () => {
  forSeeds(2000, (random) => {
    const [stored, local] = [randomLog(random), randomLog(random)];
    const merged = merge(stored, local);
    assert.deepEqual(merged.slice(0, stored.length), stored);
    let found = 0;
    for (const { token } of merged) if (token === local[found]?.token) found++;
    assert.equal(found, local.length);
    assert.deepEqual(merge(merged, local), merged);
    assert.deepEqual(merge(stored, merged), merged);
  });
});
