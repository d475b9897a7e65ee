import assert from "node:assert/strict";
import { beforeEach, mock, test } from "node:test";

import { saveInWords } from "#shell/play/save-words.js";
import { SyncedPlay } from "#shell/play/synced-play.js";

import { Device } from "./support/device.js";
import { forSeeds } from "./support/random.js";
import { Server } from "./support/server.js";
import { newAttempt, put, rules } from "./support/tokens.js";

/** The burst of moves that the server always takes. */
const BURST = 200;

mock.timers.enable({ apis: ["setTimeout"] });

let server, device;

function begin(about) {
  server = new Server(newAttempt(about));
  device = new Device();
}

beforeEach(() => begin());

function openTab(on = device) {
  const line = server.connect();
  const play = new SyncedPlay(rules, server.snapshot, line, on.shelf());
  const notices = [];
  play.on("notice", (words) => notices.push(words));
  const make = (...tokens) => tokens.forEach((token) => play.make(put(token)));
  const close = () => {
    play.stop();
    line.cut();
  };
  return { play, line, notices, make, close };
}

const isBusy = ({ up, down }) => up.length || down.length;

function deliver() {
  while (server.lines.some(isBusy)) {
    for (const line of server.lines) {
      line.carryUp();
      line.carryDown();
    }
  }
}

/** Lets messages and time pass until nobody has anything more to say. */
function settle() {
  for (let round = 0; round < 100; round++) {
    deliver();
    mock.timers.tick(1_000);
    if (!server.lines.some(isBusy)) return;
  }
  assert.fail("The tabs never fall quiet");
}

function settledTab(on) {
  const tab = openTab(on);
  settle();
  return tab;
}

const storedTokens = () => server.log.map(({ token }) => token);

test("a move is drawn and kept at once, and is saved only when acknowledged", () => {
  const { play, make } = settledTab();
  make("a");
  assert.deepEqual([play.history.board, play.saveState], [["a"], "Saving"]);
  assert.deepEqual(device.shelf().read("one").moves, [put("a")]);
  settle();
  assert.deepEqual([storedTokens(), play.saveState], [["a"], "Saved"]);
});

test("moves made offline outlive the tab, and are sent by the next", () => {
  const first = settledTab();
  first.line.cut();
  first.make("a", "b");
  assert.equal(saveInWords(first.play), "Offline, 2 moves waiting");
  first.close();
  settledTab();
  assert.deepEqual(storedTokens(), ["a", "b"]);
});

test("offline moves that storage could not keep are called unsaved", () => {
  const { play, line, make } = settledTab();
  device.full = true;
  line.cut();
  make("a");
  assert.equal(saveInWords(play), "Offline, 1 move unsaved");
});

test("offline tabs follow each other through the save", () => {
  const [first, second] = [settledTab(), settledTab()];
  for (const { line } of [first, second]) line.cut();
  first.make("a");
  second.make("b");
  assert.deepEqual(first.play.history.board, ["a", "b"]);
  for (const { line } of [first, second]) line.mend();
  settle();
  assert.deepEqual(storedTokens(), ["a", "b"]);
});

test("a long queue all arrives, and is never sent faster than the server takes it", () => {
  const { line, make } = settledTab();
  const tokens = Array.from({ length: 380 }, (_, at) => at);
  make(...tokens);
  assert.ok(line.up.length <= BURST);
  let allowance = BURST;
  server.refusal = () => (allowance-- > 0 ? null : "limit");
  deliver();
  mock.timers.tick(999);
  assert.deepEqual([server.log.length, line.up], [BURST, []]);
  allowance = BURST;
  settle();
  assert.deepEqual(storedTokens(), tokens);
});

for (const code of ["illegal", "bad_message"]) {
  test(`a move refused as ${code} is taken back and told, and the rest go on`, () => {
    const { play, notices, make } = settledTab();
    server.refusal = ({ token }) => (token === "b" ? code : null);
    make("a", "b", "c");
    settle();
    assert.deepEqual(storedTokens(), ["a", "c"]);
    assert.deepEqual(play.history.board, ["a", "c"]);
    assert.deepEqual(notices, [`Refused: ${code}.`]);
  });
}

test("a server that cannot store is told once, and so is its recovery", () => {
  const { play, notices, make } = settledTab();
  server.refusal = () => "unavailable";
  make("a", "b");
  for (let round = 0; round < 3; round++) {
    mock.timers.tick(1_000);
    deliver();
  }
  assert.equal(saveInWords(play), "Retrying, 2 moves waiting");
  server.refusal = () => null;
  settle();
  assert.deepEqual(storedTokens(), ["a", "b"]);
  assert.deepEqual(notices, [
    "The server cannot save just now. Play on.",
    "The server is saving again.",
  ]);
});

test("a save's moves that the rules forbid are left out", () => {
  const moves = ["a", "illegal", "b"].map(put);
  device.shelf().write({ attempt: server.snapshot, moves, acknowledged: 0 });
  settledTab();
  assert.deepEqual(storedTokens(), ["a", "b"]);
});

test("with an unreadable save, the server's moves come back", () => {
  begin({ moves: [put("a")] });
  device.shelf().write({ attempt: server.snapshot, moves: [null], acknowledged: 0 });
  assert.deepEqual(settledTab().play.history.board, ["a"]);
  assert.match(device.told.join(), /unreadable/);
});

test("a result stays when an older snapshot follows it, and its solution is not kept", () => {
  begin({ size: 1 });
  const { play, line, make } = settledTab();
  const older = server.snapshot;
  make("a");
  settle();
  line.emit("attempt", { attempt: older });
  assert.deepEqual([play.attempt.result, play.history.board], [{ time_ms: 1 }, ["a"]]);
  assert.deepEqual(device.shelf().read("one").moves, []);
  assert.equal(device.shelf().recent()[0].open, false);
});

test("moves that came too late stay on the board, and Keep solving sends them", () => {
  const { play, line, make } = settledTab();
  make("a");
  settle();
  line.cut();
  make("late");
  server.close();
  line.mend();
  settle();
  assert.deepEqual([saveInWords(play), play.history.board], ["Too late to send", ["a", "late"]]);
  assert.deepEqual(storedTokens(), ["a"]);

  server = new Server(newAttempt({ id: "two", continues: "one", moves: server.log }));
  settledTab();
  assert.deepEqual(storedTokens(), ["a", "late"]);
});

test("a missing attempt is told to its own play alone", () => {
  const { play, line } = settledTab();
  const missing = mock.fn();
  play.on("missing", missing);
  line.emit("error", { code: "not_found", attempt: "another" });
  assert.equal(missing.mock.callCount(), 0);
  line.emit("error", { code: "not_found", attempt: "one" });
  assert.equal(missing.mock.callCount(), 1);
});

/** Plays at random over bad lines, then mends them. Returns the tokens put down on each device. */
function playBadly(random, { deviceCount, refusals }) {
  begin();
  server.refusal = () => random.pick([...refusals, ...Array(10).fill(null)]);
  const devices = Array.from({ length: deviceCount }, () => new Device());
  const tabs = devices.map((each) => openTab(each));
  const made = devices.map(() => []);
  for (let step = 0; step < 250; step++) {
    const at = random.below(deviceCount);
    const { line, make, close } = tabs[at];
    const roll = random.below(100);
    if (roll < 15) {
      made[at].push(step);
      make(step);
    } else if (roll < 45) line.carryUp();
    else if (roll < 80) line.carryDown();
    else if (roll < 88) mock.timers.tick(random.below(600));
    else if (roll < 96) line.mend();
    else if (roll < 98) line.cut();
    else {
      close();
      tabs[at] = openTab(devices[at]);
    }
  }
  server.refusal = () => null;
  for (const { line } of tabs) line.mend();
  settle();
  for (const { play, close } of tabs) {
    assert.deepEqual([play.moves, play.saveState], [server.log, "Saved"]);
    close();
  }
  return made;
}

const BUSY = ["unavailable", "limit"];

for (const [who, setting] of Object.entries({
  "one device and a busy server": { deviceCount: 1, refusals: BUSY },
  "two devices": { deviceCount: 2, refusals: [] },
  "two devices and a busy server": { deviceCount: 2, refusals: BUSY },
  "three devices and a busy server": { deviceCount: 3, refusals: BUSY },
  "three devices": { deviceCount: 3, refusals: [] },
})) {
  test(`with ${who} on bad lines, every move is stored once, in its device's order`, () => {
    forSeeds(100, (random) => {
      for (const own of playBadly(random, setting)) {
        const stored = storedTokens().filter((token) => own.includes(token));
        assert.deepEqual(stored, own);
      }
    });
  });
}

test("a move does not go ahead of a refused one whose place another device has taken", () => {
  const [first, second] = [settledTab(), settledTab(new Device())];
  first.make("a", "b");
  second.make("x");
  server.refusal = () => "unavailable";
  first.line.carryUp();
  server.refusal = () => null;
  second.line.carryUp();
  settle();
  assert.deepEqual(storedTokens(), ["x", "a", "b"]);
});

test("a racer who finishes or is stopped asks the server what is allowed", () => {
  for (const end of [({ make }) => make("a"), ({ play }) => play.close()]) {
    begin({ size: 1, racing: true, can_assist: false });
    const tab = settledTab();
    Object.assign(server.attempt, { racing: false, can_assist: true });
    end(tab);
    settle();
    assert.equal(tab.play.attempt.can_assist, true);
  }
});

test("a paused clock stands still, and a move cancels the pause", () => {
  begin({ paused: true, seq: 0, elapsed_ms: 7_000 });
  const { play, make } = settledTab();
  assert.deepEqual([play.paused, play.elapsedMs], [true, 7_000]);
  make("a");
  assert.equal(play.paused, false);
});
