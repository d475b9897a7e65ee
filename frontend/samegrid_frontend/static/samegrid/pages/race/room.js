/** What this page knows of its race. */
import { Emitter } from "../../shell/emitter.js";
import { api, currentPlayer } from "../../shell/net/api.js";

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

  /**
   * @param {Race} race
   * @param {Connection} connection
   */
  constructor(race, connection) {
    super();
    this.race = race;
    this.connection = connection;
    const watch = () => connection.send({ type: "watch", race: race.code });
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
    return this.race.players.find(({ id }) => id === currentPlayer()?.id);
  }

  get hosting() {
    return this.race.host.id === currentPlayer()?.id;
  }

  /** Finishers by rank, then the others by how far they have got. */
  get order() {
    const last = this.race.players.length + 1;
    const place = (/** @type {Racer} */ { rank, result, status }) =>
      rank ?? last + (result ? 0 : status === "resigned" ? 2 : 1);
    return this.race.players.toSorted(
      (a, b) => place(a) - place(b) || this.filled(b) - this.filled(a),
    );
  }

  /** @param {Racer} racer */
  filled({ id }) {
    return this.progress.get(id)?.filled ?? 0;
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
    this.emit("race");
  }
}
