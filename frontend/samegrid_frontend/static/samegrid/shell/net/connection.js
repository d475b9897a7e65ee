/** The one socket of a page. It notices its own death, even a silent one, and comes back. */
import { Emitter } from "../emitter.js";
import { api } from "./api.js";
import { withWordedNames } from "./stand-in-names.js";
import { hearServerTime } from "./clock.js";

/** @import {Message, OwnTopic, Received, Sent} from "./messages.js" */

const PING_EVERY_MS = 10_000;
const ANSWER_WITHIN_MS = 5_000;
const CONNECT_WITHIN_MS = 10_000;
const FIRST_RETRY_MS = 250;
const LONGEST_RETRY_MS = 4_000;

/** @extends {Emitter<Received & {open: void, lost: void}>} */
export class Connection extends Emitter {
  /** @type {"connecting" | "online" | "offline"} */
  state = "connecting";
  /** @type {WebSocket | null} */
  #socket = null;
  #failures = 0;
  #deadline = 0;
  #retry = 0;
  /** @type {Set<OwnTopic>} */
  #kept = new Set();

  constructor() {
    super();
    this.#connect();
    setInterval(() => this.send({ type: "ping" }), PING_EVERY_MS);
    addEventListener("online", () => this.#check());
    addEventListener("offline", () => this.#check());
    addEventListener("pageshow", () => this.#check());
    document.addEventListener("visibilitychange", () => document.hidden || this.#check());
  }

  /**
   * Dropped unless online: callers repeat what matters on "open".
   * @param {Sent} message
   */
  send(message) {
    if (this.#socket?.readyState !== WebSocket.OPEN) return;
    this.#socket.send(JSON.stringify(message));
    // The server answers everything, so silence means that the line is dead.
    this.#deadline ||= setTimeout(() => this.#lose(), ANSWER_WITHIN_MS);
  }

  /**
   * Watches something of the player's own, now and after each reconnection.
   * @param {OwnTopic} topic
   */
  keepWatching(topic) {
    if (!this.#kept.has(topic)) this.send({ type: "watch", [topic]: true });
    this.#kept.add(topic);
  }

  #check() {
    if (this.#socket) this.send({ type: "ping" });
    else this.#connect();
  }

  #connect() {
    clearTimeout(this.#retry);
    const socket = new WebSocket(`${location.origin.replace(/^http/, "ws")}/ws/v1/`);
    this.#socket = socket;
    this.#deadline = setTimeout(() => this.#lose(), CONNECT_WITHIN_MS);
    socket.onopen = () => {
      this.#clearDeadline();
      this.state = "online";
      this.emit("open");
      for (const topic of this.#kept) this.send({ type: "watch", [topic]: true });
    };
    socket.onmessage = ({ data }) => this.#receive(JSON.parse(data, withWordedNames));
    socket.onclose = () => this.#lose();
  }

  /** @param {Message} message */
  #receive(message) {
    this.#clearDeadline();
    // A socket that is over the limit is told so and closed, and must not come straight back.
    if (message.type !== "error") this.#failures = 0;
    if (message.type === "pong") hearServerTime(message.server_now);
    if (message.type === "attempt") hearServerTime(message.attempt.server_now);
    if (message.type === "race") hearServerTime(message.race.server_now);
    this.emit(message.type, message);
  }

  #clearDeadline() {
    clearTimeout(this.#deadline);
    this.#deadline = 0;
  }

  #lose() {
    this.#clearDeadline();
    if (this.#socket) {
      this.#socket.onopen = this.#socket.onmessage = this.#socket.onclose = null;
      this.#socket.close();
      this.#socket = null;
    }
    // A refused socket does not say why. If the server has forgotten us, this makes a new guest.
    if (this.#failures > 0) api("GET", "me").catch(() => {});
    const wait = Math.min(LONGEST_RETRY_MS, FIRST_RETRY_MS * 2 ** this.#failures++);
    this.#retry = setTimeout(() => this.#connect(), wait * (0.5 + Math.random() / 2));
    this.state = "offline";
    this.emit("lost");
  }
}

/** @type {Connection | undefined} */
let shared;

/** For a player. It may be open already, and then there is no "open" to wait for. */
export const pageConnection = () => (shared ??= new Connection());
