/** A result beside its ghost's and its challenger's, with all their times written alike. */
import { el, fill, find, setText } from "../../shell/ui/dom.js";
import { timeWriter } from "../../shell/ui/times.js";
import { compared, comparisonOf } from "../challenge/versus.js";
import { ghostOf, ghostVerdict } from "../ghost/rival.js";

/** @import {Attempt, Result} from "../../shell/net/types.js" */

/**
 * Each panel stays empty unless there was such a rival.
 * @param {Attempt} attempt
 * @param {Result} result
 * @param {HTMLElement} figures The result's own, of which the first is its time.
 * @param {AbortSignal} signal
 */
export function rivalPanels(attempt, result, figures, signal) {
  const verdict = el("div", { class: "versus ghost-verdict", "data-practice": !result.ranked });
  const comparison = el("div", { class: "versus" });
  const asked = /** @type {const} */ ([
    compared(attempt),
    attempt.ghost ? ghostOf(attempt, signal) : null,
  ]);
  Promise.all(asked).then(([challenge, ghost]) => {
    if (signal.aborted) return;
    const sides = [result, challenge.finish?.result, challenge.target, ghost?.result];
    const write = timeWriter(sides.flatMap((side) => side?.time_ms ?? []));
    setText(find("dd", figures), write(result.time_ms));
    if (ghost) fill(verdict, ...ghostVerdict(result, ghost, write));
    fill(comparison, ...comparisonOf(attempt, challenge, write));
  });
  return attempt.ghost ? [verdict, comparison] : [comparison];
}
