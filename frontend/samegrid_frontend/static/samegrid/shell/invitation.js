/** An invitation to race. It lies over the site's header, so it moves nothing and takes no focus. */
import { api } from "./net/api.js";
import { joinRace } from "./net/navigation.js";
import { say } from "./say.js";
import { icon, pressed } from "./ui/buttons.js";
import { el, find } from "./ui/dom.js";
import { nameWithEmblem } from "./ui/emblem.js";
import { announce } from "./ui/messages.js";
import { sayView } from "./ui/say-view.js";
import { html, nothing, render } from "./ui/view.js";

/** @import {InboxItem} from "./net/types.js" */

const place = el("div");
const cross = icon("m6 6 12 12M18 6 6 18");
let shownId = "";
find(".site-head").after(place);

/** @param {InboxItem} [item] */
export function showInvitation(item) {
  if (!item?.from || !item.race) return render(nothing, place);
  const { id, from, race } = item;
  if (id !== shownId) announce(say("{name} invites you to race.", { name: from.name }));
  shownId = id;
  const dismiss = () => api("POST", "inbox/read", { ids: [id] }).then(() => showInvitation());
  const name = nameWithEmblem(from);
  const view = html`<aside class="invitation-banner" aria-label=${say("Invitation")}>
    <p>${sayView("{name} invites you to race.", { name })}</p>
    <button
      type="button"
      class="button primary"
      data-meaning=${id}
      @click=${pressed(() => joinRace(race))}
    >
      ${say("Join")}
    </button>
    <button
      type="button"
      class="icon-button"
      aria-label=${say("Not now")}
      @click=${pressed(dismiss)}
    >
      ${cross}
    </button>
  </aside>`;
  render(view, place);
}
