/** A player in a list. */
import { html, nothing } from "../../shell/ui/view.js";

/**
 * @import {Schemas} from "../../shell/net/types.js"
 * @typedef {Schemas["ListedPlayerJson"]} ListedPlayer
 */

/** @param {ListedPlayer} player */
export const nameView = ({ name, tag, has_namesake }) =>
  html`<bdi>${name}</bdi>${has_namesake ? html` <span class="tag">${tag}</span>` : nothing}`;

/** @param {ListedPlayer} player */
export const playerLink = ({ name, tag, is_viewer, profile_url }) =>
  html`<a class="player" href=${profile_url ?? nothing}
    ><bdi>${name}</bdi> <small>${tag}${is_viewer ? " · you" : ""}</small></a
  >`;
