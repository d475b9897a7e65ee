/** Versioned records in local storage, which may be blocked, full, corrupt or a later release's. */
import { notice } from "./ui/messages.js";

const PREFIX = "samegrid:";
const VERSION = 1;
const LOSS = "it will not keep settings, or moves made offline once the page closes.";
const TROUBLES = {
  blocked: `This browser blocks storage: ${LOSS}`,
  full: `This browser's storage is full: ${LOSS}`,
  corrupt: "A save in this browser was unreadable. Moves that reached the server are safe.",
};

/** @type {Set<string>} */
const told = new Set();
/** @type {Set<string>} In words, what a later release's records have left no place for. */
const crowdedOut = new Set();
/** @type {Map<string, string>} Records that could not be stored last as long as the page. */
const unkept = new Map();

/** @param {keyof typeof TROUBLES} trouble */
function tellOnce(trouble) {
  if (!told.has(trouble)) notice(TROUBLES[trouble]);
  told.add(trouble);
}

/** @param {string} what */
function tellCrowdedOut(what) {
  if (crowdedOut.has(what)) return;
  const all = new Intl.ListFormat("en-GB", { type: "disjunction" }).format(crowdedOut.add(what));
  notice(`A newer Samegrid's save is in this browser, so this page cannot keep ${all}.`);
}

/**
 * Whether a later release wrote the record. It may want it back, so this one never touches it.
 * @param {string} key
 */
export function isLater(key) {
  try {
    return JSON.parse(localStorage.getItem(PREFIX + key) ?? "").version > VERSION;
  } catch {
    return false;
  }
}

/**
 * @param {string} key
 * @param {(value: any) => boolean} isSound
 * @returns {any} null if there is no usable record.
 */
export function read(key, isSound) {
  let text;
  try {
    text = unkept.get(key) ?? localStorage.getItem(PREFIX + key);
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
 * @param {string} what Completes "this page cannot keep".
 * @returns {boolean} Whether it will outlast the page.
 */
export function write(key, value, what) {
  const text = JSON.stringify({ version: VERSION, value });
  unkept.set(key, text);
  if (isLater(key)) {
    tellCrowdedOut(what);
    return false;
  }
  try {
    localStorage.setItem(PREFIX + key, text);
    unkept.delete(key);
    return true;
  } catch (error) {
    const full = error instanceof DOMException && error.name === "QuotaExceededError";
    tellOnce(full ? "full" : "blocked");
    return false;
  }
}

/** @param {string} key */
export function remove(key) {
  unkept.delete(key);
  if (isLater(key)) return;
  try {
    localStorage.removeItem(PREFIX + key);
  } catch {
    // Blocked storage holds nothing to remove.
  }
}

/**
 * @param {string} key
 * @param {() => void} listener Called when another tab writes the record.
 * @param {AbortSignal} [signal]
 */
export function watch(key, listener, signal) {
  addEventListener("storage", (event) => event.key === PREFIX + key && listener(), { signal });
}
