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

/**
 * @param {Element} part
 * @param {Element} fresh
 */
function replaceKeepingFocus(part, fresh) {
  const focused = part.contains(document.activeElement)
    ? document.activeElement?.cloneNode()
    : null;
  part.replaceChildren(...fresh.childNodes);
  if (!focused) return;
  const controls = /** @type {NodeListOf<HTMLElement>} */ (part.querySelectorAll("a, button"));
  const same = [...controls].find((control) => control.cloneNode().isEqualNode(focused));
  same?.focus({ preventScroll: true });
}

/** Emits "fetched" with each copy of the page, once its parts are in place. */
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
    for (const kind of ["challenge", "leaderboard"]) connection?.on(kind, refresh, signal);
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
      const page = await this.#fetchPage();
      if (page) this.#adopt(page);
      await new Promise((resolve) => setTimeout(resolve, REST_MS));
    }
    this.#fetching = false;
  }

  /** Null after a failure: what is on screen stays until the next try. */
  #fetchPage() {
    return fetch(this.#address, { signal: AbortSignal.timeout(TIMEOUT_MS) })
      .then((response) => (response.ok ? response.text() : null))
      .then((text) => text && new DOMParser().parseFromString(text, "text/html"))
      .catch(() => null);
  }

  /** @param {Document} page */
  #adopt(page) {
    for (const [part, before] of this.#written) {
      const fresh = page.querySelector(`[data-live="${part.getAttribute("data-live")}"]`);
      if (!fresh || fresh.isEqualNode(before) || part.querySelector("[data-busy]")) continue;
      this.#written.set(part, fresh.cloneNode(true));
      replaceKeepingFocus(part, fresh);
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
