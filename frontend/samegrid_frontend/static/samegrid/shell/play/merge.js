/** Joins this tab's move log with the server's. */

/** @import {Move} from "../net/types.js" */

/** @param {Move} move */
const spell = (move) => JSON.stringify(move, Object.keys(move).sort());

/**
 * @param {Move[]} first
 * @param {Move[]} second
 */
export const startsWith = (first, second) =>
  second.length <= first.length && second.every((move, at) => spell(move) === spell(first[at]));

/**
 * The server's log, then those of this tab's moves that it lacks. A move that is already there,
 * even at another place because a second tab got in first, is not added again.
 * @param {Move[]} stored
 * @param {Move[]} local
 */
export function merge(stored, local) {
  const spelled = stored.map(spell);
  let next = 0;
  const missing = local.filter((move) => {
    const at = spelled.indexOf(spell(move), next);
    next = at < 0 ? spelled.length : at + 1;
    return at < 0;
  });
  return [...stored, ...missing];
}
