import assert from "node:assert/strict";
import { test } from "node:test";

import { Device } from "./support/device.js";
import { forSeeds } from "./support/random.js";
import { newAttempt, put } from "./support/tokens.js";

const LATER = '{"version":2,"value":"anything"}';

function save(shelf, id, about = {}) {
  const attempt = newAttempt({ id, ...about });
  shelf.write({ attempt, moves: [put(`move of ${id}`)], acknowledged: 0 });
  shelf.listAsRecent(attempt);
}

const idsOn = (shelf) => shelf.recent().map(({ id }) => id);

test("the recent puzzles are listed once each, newest first, and say which are open", () => {
  const shelf = new Device().shelf();
  save(shelf, "open");
  save(shelf, "finished", { result: {} });
  save(shelf, "closed", { closed: true });
  save(shelf, "racing", { racing: true });
  save(shelf, "open");
  assert.deepEqual(
    shelf.recent().map(({ id, open }) => `${id} ${open}`),
    ["open true", "racing false", "closed false", "finished false"],
  );
});

test("a shelf keeps the last 1,024 puzzles", () => {
  const device = new Device();
  const old = Array.from({ length: 1024 }, (_, at) => ({ id: `old${at}`, game: "tokens" }));
  device.records().write("recent", old);
  for (const at of [1022, 1023]) device.stored.set(`samegrid:attempt:old${at}`, "{}");
  save(device.shelf(), "new");
  assert.deepEqual(idsOn(device.shelf()), ["new", ...old.slice(0, -1).map(({ id }) => id)]);
  assert.ok(device.stored.has("samegrid:attempt:old1022"));
  assert.ok(!device.stored.has("samegrid:attempt:old1023"));
});

test("the save of a finished attempt holds no solution", () => {
  const device = new Device();
  save(device.shelf(), "one", { result: {}, moves: [put("move")], board: ["move"] });
  assert.ok(device.shelf().read("one").attempt.result);
  assert.doesNotMatch(device.stored.get("samegrid:attempt:one"), /put|board/);
});

for (const damage of [{ moves: [null] }, { moves: 3 }, { acknowledged: "1" }, { attempt: {} }]) {
  test(`a save with ${JSON.stringify(damage)} is told as unreadable`, () => {
    const device = new Device();
    save(device.shelf(), "one");
    device.records().write("attempt:one", { ...device.shelf().read("one"), ...damage });
    assert.equal(device.shelf().read("one"), null);
    assert.match(device.told.join(), /unreadable/);
  });
}

test("players of one device do not see or clear each other's saves", () => {
  const device = new Device();
  const [first, second] = [device.shelf(), device.shelf("guest:2:")];
  save(first, "one");
  save(second, "two");
  assert.deepEqual([first.read("two"), second.read("one")], [null, null]);
  first.forgetAll();
  assert.deepEqual([idsOn(first), idsOn(second), device.stored.size], [[], ["two"], 2]);
});

test("a guest's saves move to the account, ahead of its own", () => {
  const device = new Device();
  const [guest, account] = [device.shelf(), device.shelf("account:a:")];
  save(account, "own");
  save(guest, "brought");
  guest.giveTo(account);
  assert.deepEqual(idsOn(account), ["brought", "own"]);
  assert.deepEqual(account.read("brought").moves, [put("move of brought")]);
  assert.ok([...device.stored.keys()].every((key) => key.startsWith("samegrid:account:a:")));
});

test("nothing that a shelf does touches a later release's record, or loses a save in a move", () => {
  const ids = ["a", "b", "c"];
  const prefixes = ["", "account:a:"];
  const names = ["recent", ...ids.map((id) => `attempt:${id}`)];
  const keys = prefixes.flatMap((prefix) => names.map((name) => `samegrid:${prefix}${name}`));
  forSeeds(300, (random) => {
    const device = new Device();
    const later = keys.filter(() => !random.below(4));
    for (const key of later) device.stored.set(key, LATER);
    const saved = (id) => prefixes.some((prefix) => device.shelf(prefix).read(id));
    for (let step = 0; step < 12; step++) {
      const shelves = prefixes.map((prefix) => device.shelf(prefix));
      const give = () => {
        const before = ids.filter(saved);
        shelves[0].giveTo(shelves[1]);
        assert.deepEqual(ids.filter(saved), before);
      };
      const [shelf, id] = [random.pick(shelves), random.pick(ids)];
      const keep = () => save(shelf, id);
      random.pick([keep, keep, give, () => shelf.forget(id), () => shelf.forgetAll()])();
    }
    for (const key of later) assert.equal(device.stored.get(key), LATER, key);
  });
});
