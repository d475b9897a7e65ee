/** Who is ahead while a race runs. The server ranks the finishes, and progress orders the rest. */

/** @import {Progress, Racer} from "../../shell/net/types.js" */

/** @param {Progress | null | undefined} progress */
export const shareDone = (progress) => (progress ? progress.filled / (progress.total || 1) : 0);

/**
 * Negative if `a` is ahead, and 0 if they are level.
 * @param {Racer} a
 * @param {Racer} b
 * @param {Map<string, Progress>} progress By player id.
 */
export function compareRacers(a, b, progress) {
  const [first, second] = [a, b].map(({ id, removed, rank_so_far, result, status }) => [
    Number(removed),
    rank_so_far ?? 0,
    Number(!removed && status === "resigned"),
    removed || result ? 0 : -shareDone(progress.get(id)),
  ]);
  return first.map((value, at) => value - second[at]).find(Boolean) ?? 0;
}
