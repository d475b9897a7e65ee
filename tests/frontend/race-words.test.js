import assert from "node:assert/strict";
import { test } from "node:test";

import { endInWords } from "../../frontend/samegrid_frontend/static/samegrid/pages/race/words.js";

const CUT_SHORT = "Computers get the time they would have taken.";

function endOf(personMs, computerMs) {
  const players = [
    { pacer: null, result: personMs && { time_ms: personMs } },
    { pacer: 3, result: { time_ms: computerMs } },
  ];
  return endInWords({ race: { end_reason: "all_done", players }, contenders: players });
}

test("a computer's time is explained only if the race did not wait for it", () => {
  assert.equal(endOf(20_000, 30_000), CUT_SHORT);
  assert.equal(endOf(null, 30_000), CUT_SHORT);
  assert.equal(endOf(40_000, 30_000), "Everyone finished.");
});
