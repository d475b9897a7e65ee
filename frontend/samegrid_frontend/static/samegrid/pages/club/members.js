/** A page of a club's members, whom its owners look after. */
import { say } from "../../shell/say.js";
import { pressed } from "../../shell/ui/buttons.js";
import { html, nothing, repeat } from "../../shell/ui/view.js";
import { nameView } from "../people/names.js";
import { MEMBER_PAGES, pagerView } from "./pager.js";

/**
 * @import {Schemas} from "../../shell/net/types.js"
 * @typedef {Schemas["MemberJson"]} Member
 */

const ROLES = { owner: say("owner"), co_owner: say("co-owner"), member: "", pupil: "" };
const OWN_ROLES = {
  owner: say("you, owner"),
  co_owner: say("you, co-owner"),
  member: say("you"),
  pupil: say("you"),
};

/**
 * @param {Schemas["ClubPanelJson"]} club
 * @param {(member: Member) => unknown} manage
 * @param {(page: number) => unknown} turnTo
 */
export function membersView(club, manage, turnTo) {
  /** @param {Member} member */
  function memberView(member) {
    const { player, role } = member;
    const words = (player.is_viewer ? OWN_ROLES : ROLES)[role];
    const isManaged =
      role === "co_owner" ? club.role === "owner" : role === "member" && Boolean(club.invite_url);
    const name = player.has_namesake ? `${player.name} ${player.tag}` : player.name;
    const address =
      role === "pupil" && club.invite_url
        ? `/clubs/${club.id}/pupils/${player.id}`
        : `/players/${player.id}`;
    const button = html`<button
      type="button"
      class="button quiet"
      aria-label=${say("Manage {name}", { name })}
      @click=${pressed(() => manage(member))}
    >
      ${say("Manage")}
    </button>`;
    return html`<li>
      <a href=${address}><span>${nameView(player)}</span></a>
      ${words ? html`<span class="muted">${words}</span>` : nothing} ${isManaged ? button : nothing}
    </li>`;
  }
  return html`<ul class="rows">
      ${repeat(club.members, ({ player }) => player.id, memberView)}
      ${club.size > 1 ? nothing : html`<li class="empty">${say("Members appear here as they join.")}</li>`}
    </ul>
    ${pagerView(club.pages, MEMBER_PAGES, turnTo)}`;
}
