/** How far a play's moves are saved, in words. */
import { counted, say } from "../say.js";

/** @import {Play, SaveState} from "./play.js" */

/** @type {Record<SaveState, string>} */
const STATES = {
  "Not saved": say("Not saved"),
  Saved: say("Saved"),
  Saving: say("Saving"),
  Offline: say("Offline"),
  Retrying: say("Retrying"),
  "Too late": say("Too late to send"),
};

/** @param {Play} play */
export function saveInWords({ saveState, stuckMoves }) {
  if (!stuckMoves) return STATES[saveState];
  const moves = stuckMoves.kept
    ? counted("{count} move waiting", "{count} moves waiting", stuckMoves.count)
    : counted("{count} move unsaved", "{count} moves unsaved", stuckMoves.count);
  return say("saving state::{state}, {moves}", { state: STATES[saveState], moves });
}
