/** What this page knows of its race. */
import { Emitter } from "../../shell/emitter.js";
import { api, currentPlayer } from "../../shell/net/api.js";
import { timeWriter } from "../../shell/ui/times.js";
import { distinctNames } from "./names.js";
import { compareRacers } from "./order.js";

/**
 * @import {Connection} from "../../shell/net/connection.js"
 * @import {Player, Progress, Puzzle, Race, Racer} from "../../shell/net/types.js"
 */

const WATCH_AGAIN_MS = 1_000;

/**
 * Emits "race" when the race changes, "progress" when a board does, and "second" as time runs.
 * @extends {Emitter<{race: void, progress: void, second: void}>}
 */
export class Room extends Emitter {
  /** @type {Map<string, Progress>} */
  progress = new Map();
  /** @type {Map<string, unknown[]>} */
  boards = new Map();
  /** @type {Puzzle | null} Null until this viewer may see it. */
  puzzle = null;
  /** Until then, a racer with no progress may be one whose progress is on its way. */
  caughtUp = false;
  /** @type {Map<string, string>} */
  #names = new Map();
  /** Writes any of this race's times. */
  writeTime = timeWriter([]);

  /**
   * @param {Race} race
   * @param {Connection} connection
   * @param {"race" | "screen"} role A screen is seen by a whole room, and is nobody's seat.
   */
  constructor(race, connection, role) {
    super();
    this.race = race;
    this.#prepareWords();
    this.connection = connection;
    this.role = role;
    let isWatching = false;
    // The server answers in order, so the pong follows the race and everyone's progress.
    const watch = () => {
      this.caughtUp = isWatching = false;
      connection.send({ type: "watch", [role]: race.code });
      connection.send({ type: "ping" });
    };
    connection.on("open", watch);
    if (connection.state === "online") watch();
    connection.on("pong", () => {
      if (this.caughtUp || !isWatching) return;
      this.caughtUp = true;
      this.emit("progress");
    });
    connection.on("error", ({ code, attempt }) => {
      if (!attempt && code !== "not_found") setTimeout(watch, WATCH_AGAIN_MS);
    });
    connection.on("race", (message) => {
      isWatching = true;
      this.#adopt(message.race);
    });
    connection.on("progress", (message) => this.report(message.player, message));
    connection.on("board", ({ player, board }) => {
      this.boards.set(player, board);
      this.emit("progress");
    });
  }

  /** This player's seat, if they have one. */
  get me() {
    return this.race.players.find(({ id }) => this.isViewer(id));
  }

  /** @param {string} id */
  isViewer(id) {
    return this.role !== "screen" && id === currentPlayer()?.id;
  }

  get hosting() {
    return this.race.hosting;
  }

  /** Whether the race is about to end without its absent racers. */
  get isClosing() {
    return this.race.state === "running" && this.race.closes_at !== null;
  }

  /** The racers who can take a place, in joining order. */
  get contenders() {
    return this.race.players.filter(({ removed }) => !removed);
  }

  /** The racers, leader first. */
  get order() {
    return [...this.race.players].sort((a, b) => this.compare(a, b));
  }

  /** Those with a time that takes a place, winner first. */
  get finishers() {
    return this.order.flatMap((racer) =>
      racer.result && !racer.removed ? { racer, result: racer.result } : [],
    );
  }

  /**
   * @param {Racer} a
   * @param {Racer} b
   */
  compare(a, b) {
    return compareRacers(a, b, this.progress);
  }

  /**
   * The rank once it is known, else the place as things stand. Level racers share one.
   * @param {Racer} racer
   */
  placeOf(racer) {
    const isAhead = (/** @type {Racer} */ other) => this.compare(other, racer) < 0;
    return racer.rank ?? 1 + this.race.players.filter(isAhead).length;
  }

  /** @param {Player} player */
  nameOf({ id, name }) {
    return this.#names.get(id) ?? name;
  }

  /**
   * @param {string} player
   * @param {Progress} progress
   */
  report(player, progress) {
    this.progress.set(player, progress);
    this.emit("progress");
  }

  /**
   * @param {"GET" | "POST" | "PATCH"} method
   * @param {string} action Below the race's route, with its slash.
   * @param {object} [body]
   * @returns {Promise<Race>}
   */
  async request(method, action, body) {
    // Every route below a race answers with the race.
    const route = /** @type {`races/${string}`} */ (`races/${this.race.code}${action}`);
    const race = await api(/** @type {"PATCH"} */ (method), route, body);
    this.#adopt(race);
    return race;
  }

  /** @param {Race} race */
  #adopt(race) {
    if (race.code !== this.race.code || race.version < this.race.version) return;
    this.race = race;
    this.#prepareWords();
    this.puzzle ??= race.puzzle ?? (this.me && race.my_attempt?.chart.puzzle) ?? null;
    this.emit("race");
  }

  #prepareWords() {
    const { players, host, rematch, removed_players } = this.race;
    this.#names = distinctNames([
      ...players,
      host,
      ...(rematch?.players ?? []),
      ...removed_players,
    ]);
    this.writeTime = timeWriter(this.contenders.flatMap(({ result }) => result?.time_ms ?? []));
  }
}
