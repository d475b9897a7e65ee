import assert from "node:assert/strict";
import { test } from "node:test";

import { marginBetween } from "../../frontend/samegrid_frontend/static/samegrid/pages/race/margins.js";

const winner = { time_ms: 5_710, score: 980, undone: 0 };
const margin = (mode, behind) =>
  marginBetween(mode, winner, { ...winner, ...behind })?.signed.replace("\u00a0", " ");

test("a margin in time agrees with the times as they are shown, and is never nought", () => {
  assert.equal(margin("speed", { time_ms: 6_790 }), "+1.0 s");
  assert.equal(margin("speed", { time_ms: 5_730 }), "+0.020 s");
  assert.equal(margin("speed", { time_ms: 75_700, score: 900 }), "+1:10.0");
  assert.equal(margin("speed", { score: 900 }), undefined);
});

test("in a race for score the margin is in whatever decided it", () => {
  assert.equal(margin("score", { score: 979, time_ms: 1_000 }), "−1 point");
  assert.equal(margin("score", { undone: 2, time_ms: 1_000 }), "+2 undos");
  assert.equal(margin("score", { time_ms: 7_700 }), "+2.0 s");
});
