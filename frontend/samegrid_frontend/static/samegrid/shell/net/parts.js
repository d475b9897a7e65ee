/** Scripts and styles that a page fetches when it first needs them. */
import { InputError } from "../ui/buttons.js";
import { loadStyle } from "../ui/styles.js";

// A browser may remember a module that failed to arrive, so asking again would not help.
const FAILED = "Part of this page did not load. Reload it to try again.";

/**
 * Refuses, in words for the player, if any of the part does not arrive.
 * @template Module
 * @param {Promise<Module>} imported
 * @param {string[]} styles Names in css/.
 */
export async function loadPart(imported, ...styles) {
  const urls = styles.map((name) => new URL(`../../css/${name}`, import.meta.url));
  try {
    await Promise.all([imported, ...urls.map(loadStyle)]);
  } catch (cause) {
    throw new InputError(FAILED, { cause });
  }
  return imported;
}
