/** What pupils leave in a browser. */

const OF_PUPILS = "samegrid:pupil:";

/** @param {string} [spared] Begins the keys of the pupil who is playing. */
export function wipeTraces(spared) {
  try {
    for (const key of Object.keys(localStorage)) {
      if (key.startsWith(OF_PUPILS) && !(spared && key.startsWith(spared)))
        localStorage.removeItem(key);
    }
    if (!spared) sessionStorage.clear();
  } catch {
    // Blocked storage holds nothing.
  }
}
