/** Short lists of things to remember in this browser. */
import { records } from "../../shell/storage.js";

const KEPT = 50;

/**
 * @template V
 * @param {string} name
 * @param {string} what The things, in words for the player.
 * @param {(value: V) => boolean} isSound
 */
export function memory(name, what, isSound) {
  const key = `chain:${name}`;
  const allSound = (/** @type {[string, V][]} */ list) => list.every((entry) => isSound(entry[1]));
  /** @returns {[string, V][]} */
  const stored = () => records.read(key, allSound) ?? [];
  return {
    /** @param {string} id */
    recall: (id) => new Map(stored()).get(id),
    /** @param {string} id @param {V} value */
    keep(id, value) {
      const others = stored().filter(([other]) => other !== id);
      records.write(key, [[id, value], ...others].slice(0, KEPT), what);
    },
  };
}
