import assert from "node:assert/strict";
import { test } from "node:test";

import { Device } from "./support/device.js";

const anything = () => true;

test("a record outlasts its page, in the form that every release reads", () => {
  const device = new Device();
  assert.equal(device.records().write("key", [1], "it"), true);
  assert.deepEqual([...device.stored], [["samegrid:key", '{"version":1,"value":[1]}']]);
  assert.deepEqual(device.records().read("key", anything), [1]);
  assert.deepEqual(device.told, []);
});

for (const [trouble, words] of [
  ["blocked", /blocks storage/],
  ["full", /storage is full/],
]) {
  test(`${trouble} storage is told once, and records last as long as the page`, () => {
    const device = Object.assign(new Device(), { [trouble]: true });
    const records = device.records();
    assert.equal(records.write("key", 1, "it"), false);
    assert.equal(records.write("key", 2, "it"), false);
    assert.equal(records.read("key", anything), 2);
    assert.equal(device.records().read("key", anything), null);
    records.remove("key");
    assert.equal(records.read("key", anything), null);
    assert.equal(device.told.length, 1);
    assert.match(device.told[0], words);
  });
}

for (const text of ["", "{", "null", "[]", '{"value":{"id":1}}', '{"version":1,"value":null}']) {
  test(`the corrupt record '${text}' is told and removed`, () => {
    const device = new Device();
    device.stored.set("samegrid:key", text);
    const found = device.records().read("key", ({ id }) => id === 1);
    assert.deepEqual([found, device.stored.size], [null, 0]);
    assert.match(device.told.join(), /unreadable/);
  });
}

test("a later release's records are left alone, and the page names what it cannot keep", () => {
  const device = new Device();
  for (const key of "ab") device.stored.set(`samegrid:${key}`, '{"version":2,"value":1}');
  const before = new Map(device.stored);
  const records = device.records();
  assert.equal(records.read("a", anything), null);
  assert.equal(records.write("a", 5, "this"), false);
  assert.equal(records.read("a", anything), 5);
  records.write("a", 6, "this");
  records.write("b", 7, "that");
  records.remove("a");
  assert.deepEqual(device.stored, before);
  assert.equal(device.told.length, 2);
  assert.match(device.told[1], /cannot keep this or that\.$/);
});
