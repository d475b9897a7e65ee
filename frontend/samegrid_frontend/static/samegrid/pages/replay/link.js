/** The way from a result to its replay. */
import { el } from "../../shell/ui/dom.js";
import { compared } from "../challenge/versus.js";

/** @import {Attempt} from "../../shell/net/types.js" */

/**
 * Whoever the attempt was played against is set beside it.
 * @param {Attempt} attempt
 */
export function replayLink(attempt) {
  const link = el("a", { class: "button" }, "Watch replay");
  /** @param {string | null} [challenger] */
  function aim(challenger) {
    const others = [...new Set([attempt.ghost, challenger])].filter(Boolean).join(",");
    link.href = `/replay/${attempt.id}${others && `?with=${others}`}`;
  }
  aim();
  compared(attempt).then(({ target }) => aim(target?.attempt));
  return link;
}
