/**
 * Whose saves the offline page may open. That page is nobody's, so the last page from the server
 * leaves a note, and any change of player tears it up.
 */
import { recordsIn } from "../records.js";

/** @typedef {{records: string, shelf: string}} Present The beginnings of their keys. */

const KEY = "present";
const NOBODY = { records: "samegrid:", shelf: "nobody:" };

/** What belongs to no player. Nothing that anyone made is in it, so its troubles are not told. */
export const deviceRecords = recordsIn(window, () => {});

export const isOfflinePage = "offline" in document.documentElement.dataset;

/** @param {Present} note */
const isSound = ({ records, shelf }) => typeof records === "string" && typeof shelf === "string";

/** @type {Present | null} Null on any page but the offline one. */
export const present = isOfflinePage ? (deviceRecords.read(KEY, isSound) ?? NOBODY) : null;

let hasLeft = false;

/** @param {Present | null} note */
export function notePresent(note) {
  if (note && !hasLeft) deviceRecords.write(KEY, note, "");
  else deviceRecords.remove(KEY);
}

/** From now on this page cannot say who is playing. */
export function forgetPresent() {
  hasLeft = true;
  notePresent(null);
}
