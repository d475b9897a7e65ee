/** On another player's profile: Race or Add friend, and Block. */
import { api } from "../../shell/net/api.js";
import { say } from "../../shell/say.js";
import { pressed } from "../../shell/ui/buttons.js";
import { find, pageData } from "../../shell/ui/dom.js";
import { html, nothing, render } from "../../shell/ui/view.js";
import { friendButton, offerToBlock, relationTo } from "./asking.js";
import { followFriends, readFriends } from "./following.js";
import { raceButton } from "./rows.js";

/** @import {Friends, Player} from "../../shell/net/types.js" */

/** @type {{player: Player, played_with: boolean, game: string}} */
const { player, played_with, game } = pageData("other");

/** @param {Friends} lists */
function draw(lists) {
  const relation = relationTo(lists, player);
  const isBlocked = relation === "blocked";
  const readNow = () => panel.readNow();
  const toggle = () =>
    (isBlocked ? api("DELETE", `blocks/${player.id}`) : offerToBlock(player)).then(readNow);
  const label = isBlocked ? say("Unblock") : say("verb::Block");
  const view = html`${relation === "friends" ? raceButton(player, game) : nothing}
    ${played_with || relation ? friendButton(lists, player, readNow) : nothing}
    <button type="button" class="button quiet" data-meaning=${label} @click=${pressed(toggle)}>
      ${label}
    </button>`;
  render(view, find("#relation"));
}

const panel = followFriends({ read: readFriends, draw });
