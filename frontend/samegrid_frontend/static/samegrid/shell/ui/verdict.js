/** What a player is told of a result that does not count yet. */
import { api } from "../net/api.js";
import { say } from "../say.js";
import { pressed } from "./buttons.js";
import { notice } from "./messages.js";
import { sayView } from "./say-view.js";
import { html, nothing } from "./view.js";

/** @import {Result, Schemas} from "../net/types.js" */

const PENDING = say("Your result is saved. It is being checked, which takes a moment.");
const HELD = say(
  "This time was unusually quick, so it is waiting for a check before it goes on the " +
    "leaderboards. That does not mean that you did anything wrong. You can play on as usual.",
);
const ASKED = say("You have asked for a look. If all is well, this time will count.");
const ANSWERED = say("Someone has looked at it, and it still does not count.");

/** @param {Schemas["ClubRulingJson"]} ruling */
function rulingView({ name, held }) {
  const club = html`<bdi>${name}</bdi>`;
  const words = held
    ? sayView("This time does not count in {club} for now. Ask the club's owner.", { club })
    : sayView("This time has been looked at, and it counts in {club}.", { club });
  return html`<p class="aside">${words}</p>`;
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
    <div class="links">
      <button type="button" @click=${pressed(ask)}>${say("Ask for a look")}</button>
    </div>
  </div>`;
}
