/** Who is ahead while a race runs. Finishes are ordered as the server will rank them. */

/** @import {Progress, Race, Racer} from "../../shell/net/types.js" */

const [FINISHED, SOLVING, OUT, REMOVED] = [0, 1, 2, 3];

/** @param {Progress | null | undefined} progress */
export const shareDone = (progress) => (progress ? progress.filled / (progress.total || 1) : 0);

/**
 * @param {Racer} racer
 * @param {Race["mode"]} mode
 * @param {Progress | undefined} progress
 */
function sortKey({ result, status, removed }, mode, progress) {
  if (removed) return [REMOVED];
  if (!result) return [status === "resigned" ? OUT : SOLVING, -shareDone(progress)];
  const { score, undone, time_ms } = result;
  return mode === "score" ? [FINISHED, -score, undone, time_ms] : [FINISHED, time_ms];
}

/**
 * Negative if `a` is ahead, and 0 if they are level.
 * @param {Racer} a
 * @param {Racer} b
 * @param {Race["mode"]} mode
 * @param {Map<string, Progress>} progress
 */
export function compareRacers(a, b, mode, progress) {
  const [first, second] = [a, b].map((racer) => sortKey(racer, mode, progress.get(racer.id)));
  return first.map((value, at) => value - second[at]).find(Boolean) ?? 0;
}
