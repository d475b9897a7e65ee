/** One attempt on a server that follows docs/api.md, and lines that carry messages only when told. */
import { isDeepStrictEqual } from "node:util";

import { Emitter } from "#shell/emitter.js";

export class Server {
  lines = [];
  /** Names the error for a new move that is to be refused. */
  refusal = () => null;

  constructor(attempt) {
    this.attempt = structuredClone(attempt);
  }

  get log() {
    return this.attempt.moves;
  }

  get snapshot() {
    return structuredClone(this.attempt);
  }

  connect() {
    this.lines.push(new Line(this));
    return this.lines.at(-1);
  }

  close() {
    this.attempt.closed = true;
    for (const line of this.lines) if (line.watching) this.#show(line);
  }

  receive(line, { type, seq, move, follows }) {
    if (type === "watch") {
      Object.assign(line, { watching: true, conflicted: false });
      return this.#show(line);
    }
    const about = { attempt: this.attempt.id, seq };
    const orphaned = follows && !line.conflicted && line.lastSound !== seq - 1;
    const code = orphaned ? "gap" : this.#faultOf(line, seq, move);
    line.lastSound = code ? null : seq;
    if (code) {
      line.down.push({ type: "error", code, message: `Refused: ${code}.`, ...about });
      if ((code === "gap" && !orphaned) || (code === "conflict" && !line.conflicted))
        this.#show(line);
      line.conflicted ||= code === "conflict";
      return;
    }
    if (seq > this.log.length) this.#store(line, move);
    const result = seq === this.log.length ? this.attempt.result : null;
    line.down.push({ type: "ack", ...about, result });
  }

  #faultOf(line, seq, move) {
    if (line.conflicted) return "conflict";
    if (seq <= this.log.length) {
      return isDeepStrictEqual(this.log[seq - 1], move) ? null : "conflict";
    }
    if (this.attempt.result || this.attempt.closed) return "finished";
    return seq > this.log.length + 1 ? "gap" : this.refusal(move);
  }

  #store(sender, move) {
    this.log.push(move);
    if (this.log.length === this.attempt.chart.puzzle.size) this.attempt.result = { time_ms: 1 };
    for (const line of this.lines) if (line.watching && line !== sender) this.#show(line);
  }

  #show(line) {
    line.down.push({ type: "attempt", attempt: this.snapshot });
  }
}

/** Takes the place of a `Connection`. */
class Line extends Emitter {
  state = "online";
  up = [];
  down = [];
  watching = false;
  conflicted = false;
  lastSound = null;
  #server;

  constructor(server) {
    super();
    this.#server = server;
  }

  send(message) {
    if (this.state === "online") this.up.push(structuredClone(message));
  }

  carryUp() {
    if (this.up.length) this.#server.receive(this, this.up.shift());
  }

  carryDown() {
    const message = this.down.shift();
    if (message) this.emit(message.type, message);
  }

  /** What is under way is lost. */
  cut() {
    Object.assign(this, { state: "offline", up: [], down: [], watching: false, conflicted: false });
    this.lastSound = null;
    this.emit("lost");
  }

  mend() {
    if (this.state === "online") return;
    this.state = "online";
    this.emit("open");
  }
}
