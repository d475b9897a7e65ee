/** The first three of any contest, on their steps. css/podium.css sizes it in ems. */
import { say } from "../say.js";
import { emblem } from "./emblem.js";
import { html, nothing } from "./view.js";

/**
 * @typedef {object} Step
 * @property {number} rank
 * @property {Parameters<typeof emblem>[0]} player
 * @property {unknown} name With no emblem.
 * @property {string} figure What they are ranked by.
 * @property {string} [margin] How far behind the winner they are.
 */

export const PODIUM_STEPS = 3;

/** @param {Step} step */
const stepView = ({ rank, player, name, figure, margin }) =>
  html`<li data-rank=${rank} data-colour=${player.emblem.colour}>
    ${emblem(player)}
    <span class="name">${name}</span>
    <span class="step">
      <span class="place">${rank}</span>
      <span class="figure">${figure}</span>
      ${margin ? html`<span class="margin">${margin}</span>` : nothing}
    </span>
  </li>`;

/** @param {Step[]} steps In order of rank. */
export const podium = (steps) =>
  steps.length
    ? html`<ol class="podium" aria-label=${say("Podium")}>
        ${steps.slice(0, PODIUM_STEPS).map(stepView)}
      </ol>`
    : nothing;
