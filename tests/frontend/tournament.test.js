import assert from "node:assert/strict";
import { test } from "node:test";

import { isStale } from "../../frontend/samegrid_frontend/static/samegrid/pages/tournament/order.js";
import {
  readFault,
  readTeams,
} from "../../frontend/samegrid_frontend/static/samegrid/pages/tournament/settings.js";

const reading = (version, rung) => ({ version, me: rung === undefined ? null : { rung } });

test("a reading is stale by its version, unless the player's own rung differs", () => {
  assert.equal(isStale(reading(4), reading(5)), true);
  assert.equal(isStale(reading(5, 2), reading(5, 2)), false);
  assert.equal(isStale(reading(6), reading(5, 2)), false);
  assert.equal(isStale(reading(4, 3), reading(9, 2)), false);
  assert.equal(isStale(reading(9, 2), reading(4, 3)), true);
});

test("teams are a number, names between commas of any script, or none", () => {
  assert.equal(readTeams("  "), null);
  assert.equal(readTeams(" 4 "), 4);
  assert.equal(readTeams("４"), 4);
  assert.deepEqual(readTeams("5A, 5B ,"), ["5A", "5B"]);
  assert.deepEqual(readTeams("赤、青，白"), ["赤", "青", "白"]);
  assert.deepEqual(readTeams("Owls"), ["Owls"]);
});

test("a refusal names its field, and a round's names the round", () => {
  assert.deepEqual(readFault("teams: Too few: 1."), { field: "teams", words: "Too few: 1." });
  assert.deepEqual(readFault("rounds[12].size: No."), { field: "rounds[12]", words: "No." });
  assert.equal(readFault("You are not in that club."), null);
});
