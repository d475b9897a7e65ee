/** What stands under a Rush's board: the count, the time left, Skip and the track. */
import { say } from "../../shell/say.js";
import { pressed } from "../../shell/ui/buttons.js";
import { html, keyed, nothing } from "../../shell/ui/view.js";
import { withOwnRow } from "./standings.js";
import { lanesView, stripView } from "./track.js";
import { placeInWords, pointsInWords, timeLeft } from "./words.js";

/** @import {LiveTournament} from "./live.js" */

const LANES = 5;
const LAST_SECONDS = 10;

/** @typedef {import("./track.js").Runner & {caption: unknown}} Ghost */

/**
 * @param {LiveTournament} live
 * @param {Ghost | null} [ghost] The rival of one who plays alone.
 */
export function rushBarView(live, ghost) {
  const { me, leaders, secondsLeft } = live;
  if (!me) return nothing;
  const hasRivals = live.tournament.total > 1;
  const rivals = ghost ? [ghost] : leaders.filter((row) => row !== me);
  return html`<div class="rush-bar">
      <p>
        ${keyed(me.points, html`<strong data-field="solved">${pointsInWords(live.tournament, me.points)}</strong>`)}
        <span class="muted" data-field="place"
          >${hasRivals ? placeInWords(live) : ghost?.caption}</span
        >
      </p>
      <strong class="time-left" data-field="left" ?data-short=${(secondsLeft ?? 0) <= LAST_SECONDS}
        >${timeLeft(live)}</strong
      >
      <button
        type="button"
        class="button"
        ?disabled=${!live.may("skip")}
        @click=${pressed(() => live.request("skip"))}
      >
        ${me.skipped ? say("Skip used") : say("Skip")}
      </button>
    </div>
    ${stripView(rivals, me)}
    ${hasRivals ? lanesView(live, withOwnRow(live, leaders.slice(0, LANES))) : nothing}`;
}
