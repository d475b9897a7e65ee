/** Versioned records in local storage, which may be blocked, full or corrupt. */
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

/** @param {keyof typeof TROUBLES} trouble */
function tellOnce(trouble) {
  if (!told.has(trouble)) notice(TROUBLES[trouble]);
  told.add(trouble);
}

/**
 * @param {string} key
 * @param {(value: any) => boolean} isSound
 * @returns {any} null if there is no usable record.
 */
export function read(key, isSound) {
  let text;
  try {
    text = localStorage.getItem(PREFIX + key);
  } catch {
    return null;
  }
  if (text === null) return null;
  try {
    const { version, value } = JSON.parse(text);
    // A later release wrote it, and may want it back.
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
 * @returns {boolean} Whether it was kept.
 */
export function write(key, value) {
  try {
    localStorage.setItem(PREFIX + key, JSON.stringify({ version: VERSION, value }));
    return true;
  } catch (error) {
    const full = error instanceof DOMException && error.name === "QuotaExceededError";
    tellOnce(full ? "full" : "blocked");
    return false;
  }
}

/** @param {string} key */
export function remove(key) {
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
