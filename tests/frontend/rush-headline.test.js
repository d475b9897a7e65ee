import assert from "node:assert/strict";
import { test } from "node:test";

import { headlineOf } from "../../frontend/samegrid_frontend/static/samegrid/pages/rush/headline.js";

const daily = { solved: 2, best: null, is_best: true, rank: 1, total: 1 };

test("a daily Rush gives a place only among others", () => {
  assert.equal(headlineOf(daily).title, "Yours is the score to beat");
  assert.equal(headlineOf({ ...daily, total: 3 }).title, "You are 1st of 3");
});

test("only a Rush that can be played again asks for a better score", () => {
  assert.equal(headlineOf(daily).detail, "There is a new one every day.");
  assert.equal(headlineOf({ ...daily, rank: null, total: null }).detail, "Can you beat it?");
});
