/** After a race: one tap to make a rival a friend. */
import { isKeptFrom } from "../../shell/identity.js";
import { say } from "../../shell/say.js";
import { el } from "../../shell/ui/dom.js";
import { html, nothing, render, repeat } from "../../shell/ui/view.js";
import { friendButton, relationTo } from "../friends/asking.js";
import { followFriends, readFriends } from "../friends/following.js";
import { nameView } from "./phrases.js";

/**
 * @import {Friends, Racer} from "../../shell/net/types.js"
 * @import {Room} from "./room.js"
 */

const UNFOLDED = 3;

/**
 * A node that keeps itself drawn. Whoever has been listed stays, so that no row moves.
 * @param {Room} room
 */
export function befriendingNode(room) {
  const root = el("div", { class: "slot" });
  const rivals = room.contenders.filter(
    (racer) => !racer.pacer && !racer.name_hidden && !room.isViewer(racer.id),
  );
  if (!room.me || !rivals.length || isKeptFrom("sharing")) return root;
  /** @type {Racer[] | undefined} */
  let listed;

  /** @param {Friends} lists */
  function draw(lists) {
    listed ??= rivals.filter(
      (each) => !["friends", "blocked"].includes(`${relationTo(lists, each)}`),
    );
    /** @param {Racer} racer */
    const row = (racer) => {
      const asks = relationTo(lists, racer) === "incoming";
      return html`<li>
        <a href="/players/${racer.id}">
          <span>${nameView(room, racer)}</span>
          ${asks ? html`<span class="here">${say("Wants to be friends")}</span>` : nothing}
        </a>
        ${friendButton(lists, racer, () => panel.readNow())}
      </li>`;
    };
    /** @param {Racer[]} some */
    const list = (some) =>
      html`<ul class="people-rows">
        ${repeat(some, ({ id }) => id, row)}
      </ul>`;
    const rest = listed.slice(UNFOLDED);
    const folded = html`<details>
      <summary>${say("More racers")}</summary>
      ${list(rest)}
    </details>`;
    const view = html`<section aria-labelledby="befriending">
      <h2 id="befriending" class="kicker">${say("Friends can race again without a link")}</h2>
      ${list(listed.slice(0, UNFOLDED))}${rest.length ? folded : nothing}
    </section>`;
    render(listed.length ? view : nothing, root);
  }

  const panel = followFriends({ read: readFriends, draw });
  return root;
}
