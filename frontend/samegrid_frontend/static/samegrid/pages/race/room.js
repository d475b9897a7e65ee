/** What this page knows of its race. */
import { Emitter } from "../../shell/emitter.js";
import { api, currentPlayer } from "../../shell/net/api.js";
import { compareRacers } from "./order.js";

/**
 * @import {Connection} from "../../shell/net/connection.js"
 * @import {Progress, Race, Racer} from "../../shell/net/types.js"
 */

const WATCH_AGAIN_MS = 1_000;

/** Emits "race" when the race changes, and "progress" when a board does. */
export class Room extends Emitter {
  /** @type {Map<string, Progress>} */
  progress = new Map();
  /** @type {Map<string, any[]>} */
  boards = new Map();
  /** @type {any} Null until this viewer may see it. */
  puzzle = null;

  /**
   * @param {Race} race
   * @param {Connection} connection
   * @param {"race" | "screen"} role A screen is seen by a whole room, and is nobody's seat.
   */
  constructor(race, connection, role) {
    super();
    this.race = race;
    this.connection = connection;
    this.role = role;
    const watch = () => connection.send({ type: "watch", [role]: race.code });
    connection.on("open", watch);
    connection.on("error", ({ code, attempt }) => {
      if (!attempt && code !== "not_found") setTimeout(watch, WATCH_AGAIN_MS);
    });
    connection.on("race", (message) => this.#adopt(message.race));
    connection.on("progress", (message) => this.report(message.player, message));
    connection.on("board", ({ player, board }) => {
      this.boards.set(player, board);
      this.emit("progress");
    });
  }

  /** This player's seat, if they have one. */
  get me() {
    if (this.role === "screen") return undefined;
    return this.race.players.find(({ id }) => id === currentPlayer()?.id);
  }

  get hosting() {
    return this.race.host.id === currentPlayer()?.id;
  }

  /** The racers, leader first. */
  get order() {
    return this.race.players.toSorted((a, b) => this.compare(a, b));
  }

  /**
   * @param {Racer} a
   * @param {Racer} b
   */
  compare(a, b) {
    return compareRacers(a, b, this.race.mode, this.progress);
  }

  /**
   * The rank once it is known, else the place as things stand. Level racers share one.
   * @param {Racer} racer
   */
  placeOf(racer) {
    const isAhead = (/** @type {Racer} */ other) => this.compare(other, racer) < 0;
    return racer.rank ?? 1 + this.race.players.filter(isAhead).length;
  }

  /**
   * Namesakes are numbered in joining order.
   * @param {Racer} racer
   */
  nameOf({ id, name }) {
    const namesakes = this.race.players.filter((other) => other.name === name);
    const number = namesakes.findIndex((other) => other.id === id) + 1;
    return namesakes.length > 1 ? `${name} #${number}` : name;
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
   * @param {string} method
   * @param {string} action Below the race's route, with its slash.
   * @param {object} [body]
   * @returns {Promise<Race>}
   */
  async request(method, action, body) {
    const race = await api(method, `races/${this.race.code}${action}`, body);
    this.#adopt(race);
    return race;
  }

  /** @param {Race} race */
  #adopt(race) {
    if (race.code !== this.race.code || race.version < this.race.version) return;
    this.race = race;
    this.puzzle ??= race.puzzle ?? (this.me && race.my_attempt?.chart.puzzle) ?? null;
    this.emit("race");
  }
}
