/** Versioned records in a storage that may be blocked, full, corrupt or a later release's. */
import { anyOf, say } from "./say.js";

const VERSION = 1;
const TROUBLES = {
  blocked: say(
    "This browser blocks storage. It will forget your settings, and moves made offline, when the page closes.",
  ),
  full: say(
    "This browser's storage is full. It will forget your settings, and moves made offline, when the page closes.",
  ),
  corrupt: say("A save in this browser was unreadable. Moves that reached the server are safe."),
};

/** @typedef {ReturnType<typeof recordsIn>} Records */

/**
 * @param {Pick<Window, "localStorage" | "addEventListener">} tab Where storage is blocked, even
 *   reading its `localStorage` throws.
 * @param {(words: string) => void} tell Shows a trouble to the player.
 * @param {string} [prefix] Begins every key.
 */
export function recordsIn(tab, tell, prefix = "samegrid:") {
  /** @type {Set<string>} */
  const told = new Set();
  /** @type {Set<string>} In words, what a later release's records have left no place for. */
  const crowdedOut = new Set();
  /** @type {Map<string, string>} Records that could not be stored last as long as the page. */
  const unkept = new Map();

  /** @param {keyof typeof TROUBLES} trouble */
  function tellOnce(trouble) {
    if (!told.has(trouble)) tell(TROUBLES[trouble]);
    told.add(trouble);
  }

  /** @param {string} what */
  function tellCrowdedOut(what) {
    if (crowdedOut.has(what)) return;
    const things = anyOf([...crowdedOut.add(what)]);
    tell(
      say("A newer Samegrid's save is in this browser, so this page cannot keep {things}.", {
        things,
      }),
    );
  }

  /**
   * Whether a later release wrote the record. It may want it back, so this one never touches it.
   * @param {string} key
   */
  function isLater(key) {
    try {
      return JSON.parse(tab.localStorage.getItem(prefix + key) ?? "").version > VERSION;
    } catch {
      return false;
    }
  }

  /**
   * @template Value
   * @param {string} key
   * @param {(value: Value) => boolean} isSound Is given whatever was stored, and may throw.
   * @returns {Value | null} null if there is no usable record.
   */
  function read(key, isSound) {
    let text;
    try {
      text = unkept.get(key) ?? tab.localStorage.getItem(prefix + key);
    } catch {
      return null;
    }
    if (text === null) return null;
    try {
      const { version, value } = JSON.parse(text);
      if (version > VERSION) return null;
      if (version === VERSION && isSound(value)) return value;
    } catch {
      // Reported below, like any other unusable record.
    }
    tellOnce("corrupt");
    remove(key);
    return null;
  }

  /**
   * @param {string} key
   * @param {unknown} value
   * @param {string} what Already worded. It completes "this page cannot keep".
   * @returns {boolean} Whether it will outlast the page.
   */
  function write(key, value, what) {
    const text = JSON.stringify({ version: VERSION, value });
    unkept.set(key, text);
    if (isLater(key)) {
      tellCrowdedOut(what);
      return false;
    }
    try {
      tab.localStorage.setItem(prefix + key, text);
      unkept.delete(key);
      return true;
    } catch (error) {
      const full = error instanceof DOMException && error.name === "QuotaExceededError";
      tellOnce(full ? "full" : "blocked");
      return false;
    }
  }

  /** @param {string} key */
  function remove(key) {
    unkept.delete(key);
    if (isLater(key)) return;
    try {
      tab.localStorage.removeItem(prefix + key);
    } catch {
      // Blocked storage holds nothing to remove.
    }
  }

  /**
   * @param {string} key
   * @param {() => void} listener Called when another tab writes the record.
   * @param {AbortSignal} [signal]
   */
  function watch(key, listener, signal) {
    const onWrite = (/** @type {StorageEvent} */ event) => event.key === prefix + key && listener();
    tab.addEventListener("storage", onWrite, { signal });
  }

  return { isLater, read, write, remove, watch };
}
