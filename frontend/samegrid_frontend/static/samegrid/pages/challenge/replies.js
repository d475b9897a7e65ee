/** Who has taken up a challenge, and how they did. */
import { html, nothing, repeat } from "../../shell/ui/view.js";
import { playerLink } from "../people/names.js";
import { signed } from "./versus.js";

/**
 * @import {Comparison, Schemas} from "../../shell/net/types.js"
 * @typedef {Schemas["ListedReplyJson"]} Reply
 */

/** @param {Comparison} comparison */
function comparisonInWords({ difference, outcome, time_difference_ms: gap }) {
  const pace = gap ? ` · ${gap < 0 ? "quicker" : "slower"}` : "";
  return `${signed(difference)}, ${outcome}${pace}`;
}

/** @param {Reply} reply */
function resultView({ result, time, comparison }) {
  if (!result) return html`<small>Started</small>`;
  const standing = result.ranked ? "Ranked" : "Practice";
  const words =
    (comparison ? comparisonInWords(comparison) : standing) + (result.held ? ", held" : "");
  return html`${result.score} in ${time}
    <small data-outcome=${comparison?.outcome ?? nothing}>${words}</small>`;
}

/** @param {Reply} reply */
const replyView = (reply) =>
  html`<li>
    ${playerLink(reply.player)}
    <p>${resultView(reply)}</p>
  </li>`;

/** @param {Reply[]} replies */
export function repliesView(replies) {
  const none = html`<li class="empty">No replies yet. They appear here as they come.</li>`;
  const rows = repeat(replies, ({ player }) => player.id, replyView);
  return html`<ul class="rows replies">
    ${replies.length ? rows : none}
  </ul>`;
}
