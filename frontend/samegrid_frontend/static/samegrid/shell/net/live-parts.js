/**
 * Keeps server-rendered parts of a page current, so that they are drawn in one place only.
 * A part has `data-live="NAME"`. Within it, `data-watch="KIND" data-key="KEY"` names a feed of the
 * socket, whose messages are taken as a nudge to fetch the page again.
 */
import { Emitter } from "../emitter.js";

/** @import {Connection} from "./connection.js" */

/** For a visitor with no socket, and for changes that no feed tells of. */
const POLL_MS = 20_000;
const REST_MS = 1_500;
const TIMEOUT_MS = 15_000;
const FEEDS = /** @type {const} */ (["challenge", "leaderboard", "club"]);

/**
 * Keeps the focus, and leaves open each `details` that has an id.
 * @param {Element} part
 * @param {Element} fresh
 */
function replaceInPlace(part, fresh) {
  const focused = part.contains(document.activeElement)
    ? document.activeElement?.cloneNode()
    : null;
  const opened = [...part.querySelectorAll("details[id][open]")].map(({ id }) => id);
  part.replaceChildren(...fresh.childNodes);
  for (const id of opened) document.getElementById(id)?.toggleAttribute("open", true);
  if (!focused) return;
  const controls = /** @type {NodeListOf<HTMLElement>} */ (
    part.querySelectorAll("a, button, summary")
  );
  const same = [...controls].find((control) => control.cloneNode().isEqualNode(focused));
  same?.focus({ preventScroll: true });
}

/** Emits "fetched" with each copy of the page, once its parts are in place, and "gone" on a 404.
 * @extends {Emitter<{fetched: Document, gone: void}>} */
export class LiveParts extends Emitter {
  #root;
  #address;
  #connection;
  #signal;
  /** @type {Map<Element, Node>} Each part as the server last wrote it. */
  #written = new Map();
  /** @type {Set<string>} */
  #watched = new Set();
  #fetching = false;
  #stale = false;

  /**
   * @param {ParentNode} root
   * @param {string} address Of a page that has parts of the same names.
   * @param {Connection | null} connection
   * @param {AbortSignal} [signal]
   */
  constructor(root, address, connection, signal) {
    super();
    this.#root = root;
    this.#address = address;
    this.#connection = connection;
    this.#signal = signal;
    for (const part of root.querySelectorAll("[data-live]"))
      this.#written.set(part, part.cloneNode(true));
    const refresh = () => this.refresh();
    const watchAnew = () => {
      this.#watched.clear();
      this.#watch();
    };
    connection?.on("open", watchAnew, signal);
    for (const kind of FEEDS) connection?.on(kind, refresh, signal);
    const refreshIfGone = (/** @type {import("./messages.js").Received["error"]} */ error) =>
      error.code === "not_found" &&
      FEEDS.some((kind) => this.#watched.has(error[kind] ?? "")) &&
      refresh();
    connection?.on("error", refreshIfGone, signal);
    document.addEventListener("visibilitychange", refresh, { signal });
    const polling = setInterval(refresh, POLL_MS);
    signal?.addEventListener("abort", () => clearInterval(polling));
  }

  /** However often it is asked, it rests between fetches. */
  async refresh() {
    this.#stale = true;
    if (this.#fetching) return;
    this.#fetching = true;
    while (this.#stale && !document.hidden && navigator.onLine && !this.#signal?.aborted) {
      this.#stale = false;
      const answer = await this.#fetchPage();
      if (this.#signal?.aborted) break;
      if (answer?.status === 200)
        this.#adopt(new DOMParser().parseFromString(answer.text, "text/html"));
      else if (answer?.status === 404) this.emit("gone");
      await new Promise((resolve) => setTimeout(resolve, REST_MS));
    }
    this.#fetching = false;
  }

  /** Null after a failure: what is on screen stays until the next try. */
  #fetchPage() {
    return fetch(this.#address, { signal: AbortSignal.timeout(TIMEOUT_MS) })
      .then(async (response) => ({ status: response.status, text: await response.text() }))
      .catch(() => null);
  }

  /** @param {Document} page */
  #adopt(page) {
    for (const [part, before] of this.#written) {
      const fresh = page.querySelector(`[data-live="${part.getAttribute("data-live")}"]`);
      if (!fresh || fresh.isEqualNode(before) || part.querySelector("[data-busy]")) continue;
      this.#written.set(part, fresh.cloneNode(true));
      replaceInPlace(part, fresh);
    }
    this.#watch();
    this.emit("fetched", page);
  }

  #watch() {
    for (const element of this.#root.querySelectorAll("[data-watch]")) {
      const { watch = "", key = "" } = /** @type {HTMLElement} */ (element).dataset;
      if (!this.#watched.has(key)) this.#connection?.send({ type: "watch", [watch]: key });
      this.#watched.add(key);
    }
  }
}
