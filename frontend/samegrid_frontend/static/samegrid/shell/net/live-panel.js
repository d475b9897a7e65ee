/**
 * Keeps a part of a page current. The server sends a panel as JSON that is ready to draw, and names
 * in it the feeds of the socket whose news may change it.
 */
import { ApiError } from "./api.js";

/**
 * @import {Connection} from "./connection.js"
 * @import {Received} from "./messages.js"
 * @import {Schemas} from "./types.js"
 */

/** For a visitor with no socket, and for changes that no feed tells of. */
const POLL_MS = 20_000;
const REST_MS = 1_500;
const TOPICS = /** @type {const} */ (["challenge", "leaderboard", "club"]);

/**
 * @template Panel
 * @typedef {object} Source
 * @property {Panel} [first] As the page came with it. Without one, it is read at once.
 * @property {() => Promise<Panel>} read
 * @property {(panel: Panel) => void} draw
 * @property {() => void} [onGone] When it has been deleted, or is closed to this player.
 * @property {Connection | null} connection
 * @property {AbortSignal} [signal]
 */

/** @template {{feeds: Schemas["FeedJson"][]}} Panel */
export class LivePanel {
  #source;
  /** @type {Schemas["FeedJson"][]} */
  #feeds = [];
  /** @type {Set<string>} */
  #watched = new Set();
  #reads = 0;
  #refreshing = false;
  #stale = false;

  /** @param {Source<Panel>} source */
  constructor(source) {
    const { first, connection, signal } = (this.#source = source);
    const refresh = () => this.refresh();
    const watchAnew = () => {
      this.#watched.clear();
      this.#watch();
    };
    connection?.on("open", watchAnew, signal);
    for (const topic of TOPICS) connection?.on(topic, refresh, signal);
    connection?.on("error", (error) => this.#onRefusal(error), signal);
    document.addEventListener("visibilitychange", refresh, { signal });
    const polling = setInterval(refresh, POLL_MS);
    signal?.addEventListener("abort", () => clearInterval(polling));
    if (first) this.#adopt(first);
    else refresh();
  }

  /** However often it is asked, it rests between reads. */
  async refresh() {
    this.#stale = true;
    if (this.#refreshing) return;
    this.#refreshing = true;
    while (this.#stale && !document.hidden && navigator.onLine && !this.#source.signal?.aborted) {
      this.#stale = false;
      await this.readNow();
      await new Promise((resolve) => setTimeout(resolve, REST_MS));
    }
    this.#refreshing = false;
  }

  /** After a failure, what is on screen stays until the next try. */
  async readNow() {
    const { read, onGone, signal } = this.#source;
    const number = ++this.#reads;
    const isWanted = () => number === this.#reads && !signal?.aborted;
    try {
      const panel = await read();
      if (isWanted()) this.#adopt(panel);
    } catch (error) {
      if (!(error instanceof ApiError)) throw error;
      if (isWanted() && [401, 404].includes(error.status)) onGone?.();
    }
  }

  /**
   * A watch that the server refuses is sent again after the next read, if the panel still names it.
   * @param {Received["error"]} error
   */
  #onRefusal(error) {
    const wasWatched = TOPICS.some((topic) => this.#watched.delete(error[topic] ?? ""));
    if (wasWatched && error.code !== "limit") this.refresh();
  }

  /** @param {Panel} panel */
  #adopt(panel) {
    this.#source.draw(panel);
    this.#feeds = panel.feeds;
    this.#watch();
  }

  #watch() {
    for (const { topic, key } of this.#feeds) {
      if (!this.#watched.has(key)) this.#source.connection?.send({ type: "watch", [topic]: key });
      this.#watched.add(key);
    }
  }
}
