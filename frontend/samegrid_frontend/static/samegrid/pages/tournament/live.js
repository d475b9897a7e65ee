/** What this page knows of its tournament. */
import { Emitter } from "../../shell/emitter.js";
import { api, knownPlayer, unlessRefused } from "../../shell/net/api.js";
import { hearServerTime, serverNow } from "../../shell/net/clock.js";
import { pageConnection } from "../../shell/net/connection.js";
import { distinctNames } from "../race/names.js";
import { isStale } from "./order.js";

/** @import {Player, Tournament, TournamentRow} from "../../shell/net/types.js" */

const TICK_MS = 100;
const WATCH_AGAIN_MS = 1_000;
/** The socket carries only the table's first page. */
const LATER_PAGE_EVERY_MS = 5_000;

/**
 * Emits "change" when there is something new to draw, "second" as time runs, and "missing" if the
 * server will not show it.
 * @extends {Emitter<{change: void, second: void, missing: string}>}
 */
export class LiveTournament extends Emitter {
  /** The page of the table that `rows` holds. */
  page = 1;
  #wantedPage = 1;
  /** @type {TournamentRow[]} */
  #laterRows = [];
  #rereading = 0;
  /** @type {Map<string, string> | null} */
  #names = null;

  /**
   * It is followed from when the visitor is a player.
   * @param {Tournament} tournament
   * @param {"player" | "screen"} role A screen is seen by a whole room, and is nobody's seat.
   */
  constructor(tournament, role) {
    super();
    this.tournament = tournament;
    this.role = role;
    hearServerTime(tournament.server_now);
    knownPlayer.then(() => this.#follow());
    let last = this.secondsLeft;
    setInterval(() => {
      if (this.secondsLeft === last) return;
      last = this.secondsLeft;
      this.emit("second");
    }, TICK_MS);
  }

  /** The viewer's row, if they have one. */
  get me() {
    return this.role === "screen" ? null : this.tournament.me;
  }

  get isRush() {
    return this.tournament.format === "rush";
  }

  /** The first page of the table. The viewer's own row can be ahead of it. */
  get leaders() {
    const { me } = this;
    return this.tournament.standings.map((row) => (row.player.id === me?.player.id ? me : row));
  }

  get rows() {
    return this.page === 1 ? this.leaders : this.#laterRows;
  }

  /** Until whatever comes next by itself: the start, a round's end or a break's. */
  get secondsLeft() {
    const { phase, starts_at, next_at, ends_at } = this.tournament;
    const due = phase === "lobby" ? starts_at : phase === "playing" ? ends_at : next_at;
    return due === null ? null : Math.max(0, Math.ceil((due - serverNow()) / 1000));
  }

  /** @param {Tournament["may"][number]} act */
  may(act) {
    return this.tournament.may.includes(act);
  }

  /**
   * Namesakes are numbered, in an order that a change of places leaves alone.
   * @param {Player} player
   */
  nameOf({ id, name }) {
    if (!this.#names) {
      const { standings, me, removed_players } = this.tournament;
      const rows = [...standings, ...this.#laterRows, ...(me ? [me] : [])];
      const players = [...rows.map((row) => row.player), ...removed_players];
      this.#names = distinctNames(players.sort((a, b) => (a.id < b.id ? -1 : 1)));
    }
    return this.#names.get(id) ?? name;
  }

  /**
   * @param {string} action Below the tournament's route.
   * @param {object} [body]
   */
  async request(action, body) {
    // Every such route answers with a tournament.
    const route = /** @type {`tournaments/${string}/join`} */ (
      `tournaments/${this.tournament.code}/${action}`
    );
    const answer = await api("POST", route, body);
    this.#adopt(answer);
    if (this.page > 1) await this.turnTo(this.page);
    return answer;
  }

  /** @param {number} wanted */
  async turnTo(wanted) {
    const { code, pages } = this.tournament;
    const page = (this.#wantedPage = Math.min(wanted, pages));
    const rows = page > 1 ? (await api("GET", `tournaments/${code}?page=${page}`)).standings : [];
    if (page !== this.#wantedPage) return;
    [this.page, this.#laterRows, this.#names] = [page, rows, null];
    this.emit("change");
  }

  #follow() {
    const connection = pageConnection();
    const watch = () => connection.send({ type: "watch", tournament: this.tournament.code });
    connection.on("open", watch);
    connection.on("tournament", (message) => this.#adopt(message.tournament));
    connection.on("error", ({ code, message, tournament, retry_after_s = 0 }) => {
      if (!tournament) return;
      if (code === "not_found") this.emit("missing", message);
      else setTimeout(watch, Math.max(WATCH_AGAIN_MS, retry_after_s * 1000));
    });
    watch();
  }

  /** @param {Tournament} tournament */
  #adopt(tournament) {
    hearServerTime(tournament.server_now);
    if (tournament.code !== this.tournament.code || isStale(tournament, this.tournament)) return;
    this.tournament = tournament;
    this.#names = null;
    this.emit("change");
    if (this.page === 1 || this.#rereading) return;
    this.#rereading = setTimeout(() => {
      this.#rereading = 0;
      unlessRefused(this.turnTo(this.#wantedPage));
    }, LATER_PAGE_EVERY_MS);
  }
}
