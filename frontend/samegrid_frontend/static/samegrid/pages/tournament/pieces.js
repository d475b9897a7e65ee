/** Small views that several of a tournament's sections use. */
import { say } from "../../shell/say.js";
import { pressed } from "../../shell/ui/buttons.js";
import { emblem } from "../../shell/ui/emblem.js";
import { html, nothing } from "../../shell/ui/view.js";

/**
 * @import {Player} from "../../shell/net/types.js"
 * @import {Action} from "../../shell/ui/buttons.js"
 * @import {LiveTournament} from "./live.js"
 */

/**
 * @param {LiveTournament} live
 * @param {Player} player
 */
export const nameView = (live, player) =>
  html`<span class="racer">${emblem(player)}<bdi>${live.nameOf(player)}</bdi></span>`;

/** @param {Action} action */
export const buttonView = ({ label, run, primary }) =>
  html`<button
    type="button"
    class="button ${primary ? "primary" : ""}"
    data-meaning=${label}
    @click=${pressed(run)}
  >
    ${label}
  </button>`;

/**
 * For a row of `links`.
 * @param {Action} action
 */
export const linkView = ({ label, run }) =>
  html`<button type="button" data-meaning=${label} @click=${pressed(run)}>${label}</button>`;

/** @param {LiveTournament} live */
export function pagerView(live) {
  const { page } = live;
  const { pages } = live.tournament;
  if (pages === 1) return nothing;
  /** @type {(label: string, to: number) => unknown} */
  const turn = (label, to) =>
    html`<button
      type="button"
      class="button"
      ?disabled=${to < 1 || to > pages}
      @click=${pressed(() => live.turnTo(to))}
    >
      ${label}
    </button>`;
  return html`<div class="turning">
    ${turn(say("page::Previous"), page - 1)}
    <span class="muted" role="status">${say("Page {page} of {pages}", { page, pages })}</span>
    ${turn(say("page::Next"), page + 1)}
  </div>`;
}
