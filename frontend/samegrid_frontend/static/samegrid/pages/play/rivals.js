/** A result beside its ghost's and its challenger's. */
import { announce } from "../../shell/ui/messages.js";
import { html, nothing } from "../../shell/ui/view.js";
import { paceView, rivalName, sidesView, targetView, verdictInWords } from "../challenge/versus.js";

/**
 * @import {Result, Schemas} from "../../shell/net/types.js"
 * @typedef {Schemas["RivalsPanelJson"]} Rivals
 * @typedef {Schemas["GhostVerdictJson"]} GhostVerdict
 */

/** @param {GhostVerdict} verdict */
function whoWon({ time_difference_ms: difference, gap }) {
  if (difference === 0) return "A dead heat";
  return difference < 0 ? `You beat the ghost by ${gap}` : `The ghost won by ${gap}`;
}

/**
 * @param {GhostVerdict} verdict
 * @param {Result} result
 */
function ghostView(verdict, { ranked }) {
  const { name, time, score } = verdict.ghost;
  return html`<div class="versus ghost-verdict" ?data-practice=${!ranked}>
    <h3>${whoWon(verdict)}</h3>
    <p class="muted">
      <bdi>${name}</bdi> took ${time} and scored ${score}.${ranked ? "" : " Yours was practice."}
    </p>
  </div>`;
}

/**
 * @param {Schemas["VersusJson"]} versus
 * @param {boolean} byEarlierFinish
 */
function challengeView({ own, target }, byEarlierFinish) {
  if (!own) {
    return html`<p class="muted uncompared">
      Practice is not compared. The score to beat was ${targetView(target)}.
    </p>`;
  }
  return html`<div class="versus">
    <h3 data-outcome=${own.outcome}>${verdictInWords(own)}</h3>
    ${sidesView(own, target, [byEarlierFinish ? "Your first finish" : "You", rivalName(target)])}
    <p class="muted">${paceView(own, target)}</p>
  </div>`;
}

/**
 * @param {Rivals} rivals
 * @param {Result} result
 */
export const rivalsView = ({ ghost, challenge, by_earlier_finish }, result) => [
  ghost ? ghostView(ghost, result) : nothing,
  challenge ? challengeView(challenge, by_earlier_finish) : nothing,
];

/** @param {Rivals} rivals */
export function announceRivals({ ghost, challenge }) {
  if (ghost) announce(`${whoWon(ghost)}.`);
  if (challenge?.own)
    announce(`${verdictInWords(challenge.own)} against a score of ${challenge.target.score}.`);
}
