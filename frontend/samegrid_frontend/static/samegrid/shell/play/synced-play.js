/**
 * A play that is an attempt: moves are drawn at once, kept in the browser, and sent until stored.
 * It knows the socket and the storage only as they are given to it, and nothing of the page.
 */
import { say } from "../say.js";
import { timeout } from "../timeout.js";
import { merge, startsWith } from "./merge.js";
import { Play } from "./play.js";

/**
 * @import {Rules} from "../game.js"
 * @import {Connection} from "../net/connection.js"
 * @import {Received} from "../net/messages.js"
 * @import {Attempt, Move} from "../net/types.js"
 * @import {Shelf} from "./shelf.js"
 */

/** Half of the burst that the server always takes. */
const MAX_IN_FLIGHT = 100;
const RESYNC_MS = 100;
const BACK_OFF_MS = 1_000;
const OUT_OF_STEP = ["conflict", "gap", "illegal", "finished"];
const SETTLE_WITHIN_MS = 3_000;
const UNAVAILABLE = say("The server cannot save just now. Play on.");

export class SyncedPlay extends Play {
  #connection;
  #shelf;
  #acknowledged = 0;
  /** How much of the log has been sent since the last snapshot; null while awaiting one. */
  #sent = /** @type {number | null} */ (null);
  #resync = 0;
  #kept = true;
  /** The server has said that it cannot store moves, and has stored none since. */
  #unavailable = false;

  /**
   * @param {Rules} rules
   * @param {Attempt} attempt
   * @param {Connection} connection
   * @param {Shelf} shelf
   * @param {Move[]} [carried] A log to go on from, in place of this attempt's save.
   */
  constructor(rules, attempt, connection, shelf, carried) {
    super(rules, attempt.chart.puzzle, attempt.goal);
    this.attempt = attempt;
    this.#connection = connection;
    this.#shelf = shelf;
    // Keep solving starts from the earlier attempt's save, which has the moves that came too late.
    const save =
      shelf.read(attempt.id) ?? (attempt.continues ? shelf.read(attempt.continues) : null);
    this.unfinishedUpTo = save?.acknowledged ?? 0;
    this.rebuild(carried ?? save?.moves ?? []);
    this.#acknowledged = Math.min(save?.acknowledged ?? 0, this.moves.length);
    this.#adopt(attempt);
    shelf.listAsRecent(attempt);

    const { signal } = this;
    const { id } = attempt;
    connection.on("open", () => this.#watch(), signal);
    connection.on("lost", () => this.#pause(), signal);
    connection.on("attempt", (m) => m.attempt.id === id && this.#onSnapshot(m.attempt), signal);
    connection.on("ack", (m) => m.attempt === id && this.#onAck(m), signal);
    connection.on("error", (m) => this.#onError(m), signal);
    shelf.watch(id, () => this.#followOtherTab(), signal);
    signal.addEventListener("abort", () => clearTimeout(this.#resync));
    this.#watch();
  }

  get #waiting() {
    return this.attempt.closed ? 0 : this.moves.length - this.#acknowledged;
  }

  /** @returns {import("./play.js").SaveState} */
  get saveState() {
    const offline = this.#connection.state === "offline";
    if (this.attempt.closed && this.moves.length > this.#acknowledged) return "Too late";
    if (offline) return "Offline";
    if (!this.#waiting) return "Saved";
    return this.#unavailable ? "Retrying" : "Saving";
  }

  get stuckMoves() {
    const areStuck = this.#waiting > 0 && this.saveState !== "Saving";
    return areStuck ? { count: this.#waiting, kept: this.#kept } : null;
  }

  /** @param {Move} move */
  make(move) {
    if (!super.make(move)) return false;
    this.#save();
    this.#flush();
    return true;
  }

  /** Takes no more moves: the racer has given up, or the race has ended. */
  close() {
    const isNews = !this.attempt.closed;
    this.attempt = { ...this.attempt, closed: true };
    if (isNews) this.#watch();
  }

  /** @returns {Promise<void>} */
  settled() {
    const signal = timeout(SETTLE_WITHIN_MS);
    return new Promise((resolve) => {
      if (!this.#waiting) resolve();
      this.on("change", () => this.#waiting || resolve(), signal);
      signal.addEventListener("abort", () => resolve());
    });
  }

  #save() {
    const save = { attempt: this.attempt, moves: this.moves, acknowledged: this.#acknowledged };
    this.#kept = this.#shelf.write(this.finished ? { ...save, solved: true } : save);
  }

  #watch() {
    clearTimeout(this.#resync);
    this.#resync = 0;
    this.#connection.send({ type: "watch", attempt: this.attempt.id });
    this.emit("change");
  }

  #pause() {
    this.#sent = null;
    this.emit("change");
  }

  /**
   * Stops sending, lets the answers still under way pass, then starts again from a snapshot.
   * @param {number} waitMs
   */
  #resyncAfter(waitMs) {
    this.#resync ||= setTimeout(() => this.#watch(), waitMs);
    this.#pause();
  }

  #flush() {
    if (this.#sent === null || this.attempt.closed) return;
    const limit = Math.min(this.moves.length, this.#acknowledged + MAX_IN_FLIGHT);
    while (this.#sent < limit) {
      // If the move before is refused, another device may take its place, and this one must wait.
      const follows = this.#sent > this.#acknowledged;
      const move = this.moves[this.#sent++];
      const about = { attempt: this.attempt.id, seq: this.#sent };
      this.#connection.send({ type: "move", ...about, move, follows });
    }
  }

  /** @param {Attempt} snapshot */
  #adopt(snapshot) {
    const stored = snapshot.moves;
    const before = this.attempt;
    // A snapshot can be older than the last acknowledgement, but a result never goes away.
    if (before.result && !snapshot.result) return;
    this.attempt = snapshot;
    if (stored) {
      this.unfinishedUpTo = stored.length - (snapshot.result ? 1 : 0);
      if (snapshot.result) this.rebuild(stored);
      else if (!startsWith(this.moves, stored)) this.rebuild(merge(stored, this.moves));
      const alreadyHeard = this.#sent === null ? 0 : this.#acknowledged;
      this.#acknowledged = Math.max(alreadyHeard, stored.length);
    }
    this.#save();
    if (snapshot.result || snapshot.closed) this.#shelf.listAsRecent(snapshot);
  }

  /** @param {Attempt} snapshot */
  #onSnapshot(snapshot) {
    const stored = snapshot.moves ?? [];
    const forked = !startsWith(this.moves, stored) && !startsWith(stored, this.moves);
    this.#adopt(snapshot);
    if (forked && this.#sent !== null) return this.#resyncAfter(RESYNC_MS);
    if (!this.#resync) this.#sent = Math.max(this.#sent ?? 0, this.#acknowledged);
    this.#flush();
    this.emit("change");
  }

  /** @param {Received["ack"]} ack */
  #onAck({ seq, result }) {
    // While paused the log may have been renumbered; the coming snapshot says what is stored.
    if (this.#sent === null || seq > this.#sent) return;
    this.#acknowledged = Math.max(this.#acknowledged, seq);
    if (this.#unavailable) this.emit("notice", say("The server is saving again."));
    this.#unavailable = false;
    if (result) this.#adopt({ ...this.attempt, result, moves: undefined });
    // The offline page has only the save to tell it what is still to be sent.
    else if (!this.#waiting) this.#save();
    // A racer's finish changes what the server allows, and an ack does not say how.
    if (result && this.attempt.racing) this.#watch();
    this.#flush();
    this.emit("change");
  }

  /** @param {Received["error"]} error */
  #onError({ code, message, attempt, seq = 0 }) {
    if (attempt && attempt !== this.attempt.id) return;
    if (code === "not_found") {
      this.#pause();
      return this.emit("missing");
    }
    if (code === "unavailable" && seq && !this.#unavailable) {
      this.#unavailable = true;
      this.emit("notice", UNAVAILABLE);
    }
    const unplayable = code === "illegal" || code === "bad_message";
    if (unplayable && this.#sent !== null && seq > this.#acknowledged) {
      this.rebuild(this.moves.filter((_, index) => index !== seq - 1));
      this.#save();
      // Drawn first, since a change of the board ends a message.
      this.emit("change");
      this.emit("notice", message);
    }
    this.#resyncAfter(OUT_OF_STEP.includes(code) ? RESYNC_MS : BACK_OFF_MS);
  }

  /** With no server to relay them, tabs follow each other through the save. */
  #followOtherTab() {
    if (this.#connection.state !== "offline") return;
    const moves = this.#shelf.read(this.attempt.id)?.moves ?? [];
    if (!startsWith(moves, this.moves)) return;
    this.rebuild(moves);
    this.emit("change");
  }
}
