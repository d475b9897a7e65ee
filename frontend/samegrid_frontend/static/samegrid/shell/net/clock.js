/** The server's time, carried forward on the monotonic timer so that the device clock is moot. */
import { counted } from "../say.js";

let offset = -Infinity;

/**
 * Every reading is late by its time in transit, so the greatest offset is the truest. Keeping the
 * greatest also means that the clock never runs backwards, and catches up after a sleep.
 * @param {number} instant
 */
export function hearServerTime(instant) {
  offset = Math.max(offset, instant - performance.now());
}

/** Unix milliseconds; -Infinity until the server has been heard. */
export const serverNow = () => performance.now() + offset;

/** @param {number} ms */
export function formatClock(ms) {
  const seconds = Math.floor(Math.max(0, ms) / 1000);
  const minutes = Math.floor(seconds / 60);
  const hours = Math.floor(minutes / 60);
  const pad = (/** @type {number} */ count) => String(count % 60).padStart(2, "0");
  if (hours >= 48) return counted("{count} day", "{count} days", Math.floor(hours / 24));
  return hours ? `${hours}:${pad(minutes)}:${pad(seconds)}` : `${minutes}:${pad(seconds)}`;
}

/**
 * A recorded time, with the tenths that can decide a race.
 * @param {number} ms
 */
export const formatTime = (ms) =>
  formatClock(ms) + (ms < 3_600_000 ? `.${Math.floor(ms / 100) % 10}` : "");
