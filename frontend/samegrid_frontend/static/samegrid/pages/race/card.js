/** One player, live or recorded: a small board, a name, a state and a bar. */
import { html, nothing } from "../../shell/ui/view.js";
import { shareDone } from "./order.js";

/**
 * @import {Mini} from "../../shell/game.js"
 * @import {Progress, Racer} from "../../shell/net/types.js"
 */

/**
 * @param {object} card
 * @param {Mini | null} card.mini
 * @param {unknown} card.heading What comes before the state.
 * @param {string} card.words
 * @param {string} [card.colour] The player's.
 * @param {Progress | null} [card.progress]
 * @param {Racer["status"]} [card.status]
 */
export const rivalCard = ({ mini, heading, words, colour, progress, status = "present" }) =>
  html`<li class="rival" data-status=${status} data-colour=${colour ?? nothing}>
    ${mini ? html`<div class="mini">${mini.element}</div>` : nothing}
    <div class="caption">
      ${heading}
      <span class="muted">${words}</span>
      <span
        class="bar"
        .style=${`--done: ${status === "finished" ? 1 : shareDone(progress)}`}
      ></span>
    </div>
  </li>`;
