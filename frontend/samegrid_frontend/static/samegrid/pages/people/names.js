/** A player in a list. */
import { emblem } from "../../shell/ui/emblem.js";
import { html, nothing } from "../../shell/ui/view.js";

/**
 * @import {Schemas} from "../../shell/net/types.js"
 * @typedef {Schemas["ListedPlayerJson"]} ListedPlayer
 */

/** @param {ListedPlayer} player */
export const nameView = (player) => {
  const tag = player.has_namesake ? html` <span class="tag">${player.tag}</span>` : nothing;
  return html`${emblem(player)}<bdi>${player.name}</bdi>${tag}`;
};

/** @param {ListedPlayer} player */
export const playerLink = (player) =>
  html`<a class="player" href=${player.profile_url ?? nothing}
    ><span>${emblem(player)}<bdi>${player.name}</bdi></span>
    <small>${player.tag}${player.is_viewer ? " · you" : ""}</small></a
  >`;
