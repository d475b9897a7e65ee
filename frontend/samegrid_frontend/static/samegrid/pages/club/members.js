/** A page of a club's members, whom its owners look after. */
import { pressed } from "../../shell/ui/buttons.js";
import { html, nothing, repeat } from "../../shell/ui/view.js";
import { nameView } from "../people/names.js";
import { MEMBER_PAGES, pagerView } from "./pager.js";

/**
 * @import {Schemas} from "../../shell/net/types.js"
 * @typedef {Schemas["MemberJson"]} Member
 */

const ROLES = { owner: "owner", co_owner: "co-owner", member: "", pupil: "" };
const OWN_ROLES = { owner: "you, owner", co_owner: "you, co-owner", member: "you", pupil: "you" };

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
      aria-label="Manage ${name}"
      @click=${pressed(() => manage(member))}
    >
      Manage
    </button>`;
    return html`<li>
      <a href=${address}><span>${nameView(player)}</span></a>
      ${words ? html`<span class="muted">${words}</span>` : nothing} ${isManaged ? button : nothing}
    </li>`;
  }
  return html`<ul class="rows">
      ${repeat(club.members, ({ player }) => player.id, memberView)}
      ${club.size > 1 ? nothing : html`<li class="empty">Members appear here as they join.</li>`}
    </ul>
    ${pagerView(club.pages, MEMBER_PAGES, turnTo)}`;
}
