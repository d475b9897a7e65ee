/** Who has taken up a challenge, and how they did. */
import { html, nothing, repeat } from "../../shell/ui/view.js";
import { playerLink } from "../people/names.js";
import { signed } from "./versus.js";

/**
 * @import {Schemas} from "../../shell/net/types.js"
 * @typedef {Schemas["ListedReplyJson"]} Reply
 */

/** Of the one who replied. */
const ENDS = { you: "Won", sender: "Lost", tie: "Tied" };

/** @param {Reply} reply */
function resultView({ result, time, comparison }) {
  if (!result) return html`<small>Started</small>`;
  const doubt = result.held ? "Held" : result.pending ? "Being checked" : null;
  const winner = doubt ? null : comparison?.winner;
  const words = [
    doubt ?? (winner ? ENDS[winner] : result.ranked ? "Ranked" : "Practice"),
    ...(comparison ? [`${signed(comparison.difference)}, ${comparison.outcome}`] : []),
  ];
  return html`${result.score} in ${time}
    <small data-winner=${winner ?? nothing}>${words.join(" · ")}</small>`;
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
