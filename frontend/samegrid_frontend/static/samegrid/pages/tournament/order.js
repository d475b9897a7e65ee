/** Which of two readings of a tournament is the later. */

/** @typedef {{version: number, me: {rung: number} | null}} Reading */

/**
 * A Rush's next puzzle comes beside the table that was last read, which an answer of the API may
 * have overtaken. So the player's own rung counts before the version.
 * @param {Reading} reading
 * @param {Reading} known
 */
export function isStale(reading, known) {
  const climbed = reading.me && known.me ? reading.me.rung - known.me.rung : 0;
  return climbed ? climbed < 0 : reading.version < known.version;
}
