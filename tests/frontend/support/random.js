/**
 * A small seeded generator, so that a failing case can be run again by its seed.
 * @param {number} seed From 1.
 */
export function seeded(seed) {
  let state = seed;
  const below = (limit) => (state = (state * 48_271) % 2_147_483_647) % limit;
  return { below, pick: (items) => items[below(items.length)] };
}

/** Runs `check` with each seed, and names the one that fails. */
export function forSeeds(count, check) {
  for (let seed = 1; seed <= count; seed++) {
    try {
      check(seeded(seed));
    } catch (cause) {
      throw new Error(`Seed ${seed} fails`, { cause });
    }
  }
}
