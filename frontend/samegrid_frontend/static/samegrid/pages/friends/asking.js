/** One tap to ask someone to be friends, or to say yes. And the way to be left alone. */
import { api } from "../../shell/net/api.js";
import { say } from "../../shell/say.js";
import { pressed } from "../../shell/ui/buttons.js";
import { ask } from "../../shell/ui/dialogs.js";
import { html, nothing } from "../../shell/ui/view.js";

/**
 * @import {Friends, Player} from "../../shell/net/types.js"
 * @typedef {"friends" | "incoming" | "outgoing" | "blocked"} Relation
 */

/** @type {Relation[]} */
const RELATIONS = ["blocked", "friends", "incoming", "outgoing"];

/**
 * @param {Friends} lists
 * @param {{id: string}} player
 */
export const relationTo = (lists, { id }) =>
  RELATIONS.find((relation) => lists[relation].some((each) => each.id === id));

/**
 * @param {Friends} lists
 * @param {Player} player Someone who has been played with.
 * @param {() => unknown} onChange
 */
export function friendButton(lists, player, onChange) {
  const relation = relationTo(lists, player);
  if (relation === "blocked") return nothing;
  if (relation === "friends")
    return html`<span class="muted" role="status">${say("we are::Friends")}</span>`;
  if (relation === "outgoing")
    return html`<span class="muted" role="status">${say("friend request::Asked")}</span>`;
  const add = () => api("POST", "friends", { player: player.id }).then(onChange);
  return html`<button type="button" class="button" @click=${pressed(add)}>
    ${relation ? say("Accept friend") : say("Add friend")}
  </button>`;
}

/** @param {Player} player */
export async function offerToBlock({ id, name }) {
  const text = say("They will not be able to ask, invite or challenge you. They will not be told.");
  if (await ask({ title: say("Block {name}?", { name }), text, confirm: say("verb::Block") }))
    await api("POST", "blocks", { player: id });
}
