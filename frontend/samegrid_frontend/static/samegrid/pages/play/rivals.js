/** A result beside its ghost's and its challenger's. */
import { say } from "../../shell/say.js";
import { sayView } from "../../shell/ui/say-view.js";
import { html, nothing } from "../../shell/ui/view.js";
import { paceView, rivalName, sidesView, targetView, verdictInWords } from "../challenge/versus.js";

/**
 * @import {Schemas} from "../../shell/net/types.js"
 * @typedef {Schemas["ResultPanelJson"]} Panel
 */

/** @param {Schemas["SideJson"]} ghost */
const ghostView = ({ name, time, score }) =>
  html`<p class="muted">
    ${sayView("The recording of {name} took {time} and scored {score}.", { name: html`<bdi>${name}</bdi>`, time, score })}
  </p>`;

/**
 * @param {Schemas["VersusJson"]} versus
 * @param {boolean} byEarlierFinish
 */
function challengeView({ own, target }, byEarlierFinish) {
  if (!own) {
    return html`<p class="muted uncompared">
      ${sayView("Practice is not compared. The result to beat was {result}.", { result: targetView(target) })}
    </p>`;
  }
  return html`<div class="versus">
    <h3 data-outcome=${own.outcome}>${verdictInWords(own)}</h3>
    ${sidesView(own, target, [byEarlierFinish ? say("Your first try") : say("You"), rivalName(target)])}
    <p class="muted">${paceView(own, target)}</p>
  </div>`;
}

/** @param {Panel} panel */
export const rivalsView = ({ ghost, challenge, by_earlier_finish }) => [
  challenge ? challengeView(challenge, by_earlier_finish) : nothing,
  ghost ? ghostView(ghost.ghost) : nothing,
];
