/** Who has taken up a challenge, and how they did. */
import { say } from "../../shell/say.js";
import { html, nothing, repeat } from "../../shell/ui/view.js";
import { playerLink } from "../people/names.js";
import { signed } from "./versus.js";

/**
 * @import {Schemas} from "../../shell/net/types.js"
 * @typedef {Schemas["ListedReplyJson"]} Reply
 */

/** Of the one who replied. */
const ENDS = { you: say("reply::Won"), sender: say("reply::Lost"), tie: say("reply::Tied") };

/** @param {Reply} reply */
function resultView({ result, time, comparison }) {
  if (!result) return html`<small>${say("reply::Started")}</small>`;
  const doubt = result.held
    ? say("Waiting for a check")
    : result.pending
      ? say("Being checked")
      : null;
  const winner = doubt ? null : comparison?.winner;
  const words = [
    doubt ?? (winner ? ENDS[winner] : result.ranked ? say("Counts") : say("Practice")),
    ...(comparison ? [say("Score {points}", { points: signed(comparison.difference) })] : []),
  ];
  return html`${say("{score} in {time}", { score: String(result.score), time: time ?? "" })}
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
  const none = html`<li class="empty">
    ${say("No replies yet. They appear here as they come.")}
  </li>`;
  const rows = repeat(replies, ({ player }) => player.id, replyView);
  return html`<ul class="rows replies">
    ${replies.length ? rows : none}
  </ul>`;
}
