/** A club's members, whom its owner can remove. */
import { pressed } from "../../shell/ui/buttons.js";
import { html, nothing, repeat } from "../../shell/ui/view.js";
import { nameView } from "../people/names.js";

/**
 * @import {Schemas} from "../../shell/net/types.js"
 * @import {ListedPlayer} from "../people/names.js"
 */

/** @type {(member: ListedPlayer, aside: unknown) => unknown} */
const memberView = (member, aside) =>
  html`<li>
    <a href="/players/${member.id}"><span>${nameView(member)}</span></a
    >${aside}
  </li>`;

/** @param {string} words */
const role = (words) => html`<span class="muted">${words}</span>`;

/**
 * @param {Schemas["ClubPanelJson"]} club
 * @param {(member: ListedPlayer) => unknown} remove
 */
export function membersView({ owner, members }, remove) {
  /** @param {ListedPlayer} member */
  function aside(member) {
    if (!owner.is_viewer) return member.is_viewer ? role("you") : nothing;
    const name = member.has_namesake ? `${member.name} ${member.tag}` : member.name;
    return html`<button
      type="button"
      class="button quiet"
      aria-label="Remove ${name}"
      @click=${pressed(() => remove(member))}
    >
      Remove
    </button>`;
  }
  const others = repeat(
    members,
    ({ id }) => id,
    (member) => memberView(member, aside(member)),
  );
  return [
    memberView(owner, role(owner.is_viewer ? "you, owner" : "owner")),
    members.length ? others : html`<li class="empty">Members appear here as they join.</li>`,
  ];
}
