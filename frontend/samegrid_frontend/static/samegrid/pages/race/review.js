/** A racer's review, which moves with them from their table to the standings. */
import { nothing } from "../../shell/ui/view.js";
import { createReview } from "../review/review.js";

/** @import {Attempt, Result} from "../../shell/net/types.js" */

/** @type {HTMLElement | undefined} A page has one race, and so one finish. */
let root;

/**
 * @param {Attempt | null} attempt
 * @param {Result | null | undefined} result
 */
export function ownReview(attempt, result) {
  if (!attempt || !result) return nothing;
  return (root ??= createReview(attempt, result).root);
}
