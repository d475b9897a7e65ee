/** A player in a list. */
import { locale, say } from "../../shell/say.js";
import { emblem } from "../../shell/ui/emblem.js";
import { html, nothing } from "../../shell/ui/view.js";

/**
 * @import {Schemas} from "../../shell/net/types.js"
 * @typedef {Schemas["ListedPlayerJson"]} ListedPlayer
 */

/** @param {{name: string}} player */
export const plainNameView = ({ name }) => html`<bdi>${name}</bdi>`;

/**
 * Joined with "and".
 * @param {unknown[]} views
 */
export const listView = (views) =>
  new Intl.ListFormat(locale)
    .formatToParts(Object.keys(views))
    .map(({ type, value }) => (type === "element" ? views[Number(value)] : value));

/** @param {ListedPlayer} player */
export const nameView = (player) => {
  const tag = player.has_namesake ? html` <span class="tag">${player.tag}</span>` : nothing;
  return html`${emblem(player)}${plainNameView(player)}${tag}`;
};

/** @param {ListedPlayer} player */
export const playerLink = (player) =>
  html`<a class="player" href=${player.profile_url ?? nothing}
    ><span>${emblem(player)}${plainNameView(player)}</span>
    <small><bdi>${player.tag}</bdi>${player.is_viewer ? ` · ${say("you")}` : ""}</small></a
  >`;
