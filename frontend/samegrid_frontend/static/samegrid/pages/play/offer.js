/** One offer under the pad, until the player makes a move instead. */
import { actionButton } from "../../shell/ui/buttons.js";
import { el, find } from "../../shell/ui/dom.js";

/**
 * @import {Table} from "../../shell/play/table.js"
 * @import {Action} from "../../shell/ui/buttons.js"
 */

/**
 * @param {Table} table
 * @param {string} text
 * @param {Action} action
 */
export function offerUntilMove({ play, root, signal }, text, action) {
  const offer = el("div", { class: "aside-offer" }, el("p", {}, text), actionButton(action));
  const made = play.moves.length;
  find(".small-print", root).before(offer);
  play.on("change", () => (play.over || play.moves.length > made) && offer.remove(), signal);
  signal.addEventListener("abort", () => offer.remove());
}
