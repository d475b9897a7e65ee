/** Short lists of things to remember, which last for this page even where storage is blocked. */
import { read, write } from "../../shell/storage.js";

const KEPT = 50;

/**
 * @template V
 * @param {string} name
 * @param {(value: any) => boolean} isSound
 */
export function memory(name, isSound) {
  const key = `chain:${name}`;
  /** @type {Map<string, V>} */
  const unstored = new Map();
  const allSound = (/** @type {any} */ list) => list.every((/** @type {any} */ e) => isSound(e[1]));
  /** @returns {[string, V][]} */
  const stored = () => read(key, allSound) ?? [];
  return {
    /** @param {string} id */
    recall: (id) => unstored.get(id) ?? new Map(stored()).get(id),
    /** @param {string} id @param {V} value */
    keep(id, value) {
      const others = stored().filter(([other]) => other !== id);
      if (write(key, [[id, value], ...others].slice(0, KEPT))) unstored.delete(id);
      else unstored.set(id, value);
    },
  };
}
