/** A player's emblem, as the `emblem` template tag draws it. */
import { html } from "./view.js";

/**
 * It goes just before a name, and says nothing to a screen reader.
 * @param {Pick<import("../net/types.js").Player, "emblem">} player
 */
export const emblem = ({ emblem: { shape, colour } }) =>
  html`<span class="emblem" data-shape=${shape} data-colour=${colour}></span>`;

/**
 * For a heading or a sentence, where a line could otherwise end between the two.
 * @param {Pick<import("../net/types.js").Player, "emblem" | "name">} player
 */
export const nameWithEmblem = (player) =>
  html`<span class="with-emblem">${emblem(player)}<bdi>${player.name}</bdi></span>`;
