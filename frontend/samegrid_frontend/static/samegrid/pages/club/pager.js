/** Previous and Next, for a list that is read a page at a time. */
import { say } from "../../shell/say.js";
import { pressed } from "../../shell/ui/buttons.js";
import { html, nothing } from "../../shell/ui/view.js";

/**
 * A button at the end stays focusable, so that the keyboard does not lose its place.
 * @param {import("../../shell/net/types.js").Schemas["PagesJson"]} pages
 * @param {{label: string, back: string, on: string}} words
 * @param {(number: number) => unknown} turnTo
 */
export function pagerView({ number, last }, { label, back, on }, turnTo) {
  if (last === 1) return nothing;
  /** @type {(words: string, to: number) => unknown} */
  const button = (words, to) =>
    html`<button
      type="button"
      class="button quiet"
      aria-disabled=${to < 1 || to > last}
      @click=${pressed(() => turnTo(Math.min(Math.max(to, 1), last)))}
    >
      ${words}
    </button>`;
  return html`<div class="club-pager" role="group" aria-label=${label}>
    ${button(back, number - 1)}
    <span class="muted" role="status"
      >${say("Page {page} of {pages}", { page: number, pages: last })}</span
    >
    ${button(on, number + 1)}
  </div>`;
}

export const MEMBER_PAGES = {
  label: say("Pages of members"),
  back: say("Previous"),
  on: say("More members"),
};
