/** What a player is told of a result that does not count yet. */
import { api } from "../net/api.js";
import { pressed } from "./buttons.js";
import { notice } from "./messages.js";
import { html, nothing } from "./view.js";

/** @import {Result, Schemas} from "../net/types.js" */

const PENDING = "Your result is saved. It is being checked, which takes a moment.";
const HELD =
  "This time is held for review, so it is off the site's leaderboards for now. That can happen " +
  "to a very quick finish, and does not mean that you did anything wrong. " +
  "You can play on as usual.";
const ASKED = "You have asked for a look. If it is released, it will count.";
const ANSWERED = "Someone has looked at it, and it stays held.";

/** @param {Schemas["ClubRulingJson"]} ruling */
function rulingView({ name, held }) {
  const club = html`<bdi>${name}</bdi>`;
  return held
    ? html`<p class="aside">This time does not count in ${club} for now. Ask the club's owner.</p>`
    : html`<p class="aside">This time has been looked at, and it counts in ${club}.</p>`;
}

/**
 * @param {{id: string, result: Pick<Result, "held" | "pending"> | null,
 *   club_ruling?: Schemas["ClubRulingJson"] | null}
 *   | null | undefined} attempt
 */
export function verdictView(attempt) {
  if (attempt?.result?.pending) return html`<p class="aside">${PENDING}</p>`;
  const ruling = attempt?.club_ruling;
  if (ruling && ruling.held !== attempt.result?.held) return rulingView(ruling);
  if (!attempt?.result?.held) return nothing;
  const ask = async () => {
    const { answered } = await api("POST", `attempts/${attempt.id}/look`);
    notice(answered ? ANSWERED : ASKED);
  };
  return html`<div class="aside">
    <p>${HELD}</p>
    <div class="links"><button type="button" @click=${pressed(ask)}>Ask for a look</button></div>
  </div>`;
}
