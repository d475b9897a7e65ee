/** A player's friends, requests, link and blocks. */
import { api, currentPlayer, playAs, send } from "../shell/net/api.js";
import { say } from "../shell/say.js";
import { icon, onPress, onSubmit, pressed, showingRefusal } from "../shell/ui/buttons.js";
import { ask, showSheet } from "../shell/ui/dialogs.js";
import { el, find, pageData } from "../shell/ui/dom.js";
import { emblem } from "../shell/ui/emblem.js";
import { copy, share } from "../shell/ui/share.js";
import { sharedLink } from "../shell/ui/shared-links.js";
import { html, nothing, render, repeat } from "../shell/ui/view.js";
import { offerToBlock } from "./friends/asking.js";
import { followFriends } from "./friends/following.js";
import { friendRow } from "./friends/rows.js";

/**
 * @import {Player, Schemas} from "../shell/net/types.js"
 * @typedef {Schemas["FriendsPanelJson"]} Panel
 * @typedef {[label: string, work: (player: Player) => Promise<unknown>]} Choice
 */

const DOTS = "M5 12h.01M12 12h.01M19 12h.01";

/** @param {Player} player */
const part = ({ id }) => api("DELETE", `friends/${id}`);
/** @type {Choice} */
const ACCEPT = [say("Accept"), ({ id }) => api("POST", "friends", { player: id })];
/** @type {Choice} */
const UNBLOCK = [say("Unblock"), ({ id }) => api("DELETE", `blocks/${id}`)];
/** @type {Choice} */
const BLOCK = [say("verb::Block"), offerToBlock];

/**
 * @param {Player} player
 * @param {Choice} choice
 */
const choose = (player, [, work]) => work(player).then(() => live?.readNow());

/**
 * @param {Player} player
 * @param {Choice[]} choices
 */
function moreButton(player, choices) {
  function open() {
    const items = choices.map((choice) => {
      const button = el("button", { type: "button", "data-close": true }, choice[0]);
      return el(
        "li",
        {},
        onPress(button, () => choose(player, choice)),
      );
    });
    showSheet(player.name, el("ul", { class: "menu" }, ...items));
  }
  const label = say("More about {name}", { name: player.name });
  return html`<button type="button" class="icon-button more" aria-label=${label} @click=${open}>
    ${icon(DOTS)}
  </button>`;
}

/**
 * @param {string} title
 * @param {Player[]} players
 * @param {Choice} main
 * @param {Choice[]} others
 */
function listView(title, players, main, ...others) {
  /** @param {Player} player */
  const row = (player) =>
    html`<li>
      <div>
        <span>${emblem(player)}<bdi>${player.name}</bdi></span>
      </div>
      <button type="button" class="button" @click=${pressed(() => choose(player, main))}>
        ${main[0]}
      </button>
      ${others.length ? moreButton(player, others) : nothing}
    </li>`;
  const view = html`<section aria-label=${title}>
    <h2 class="section-title">${title}</h2>
    <ul class="people-rows">
      ${repeat(players, ({ id }) => id, row)}
    </ul>
  </section>`;
  return players.length ? view : nothing;
}

/** @param {Panel} panel */
function friendsView({ rows, game }) {
  /** @param {Panel["rows"][number]} row */
  const rowView = (row) =>
    friendRow(row, game, moreButton(row.player, [[say("Remove friend"), part], BLOCK]));
  return html`<section aria-label=${say("Your friends")}>
    <h2 class="section-title">${say("Your friends")}</h2>
    <ul class="people-rows">
      ${repeat(rows, ({ player }) => player.id, rowView)}
    </ul>
    <p class="empty" ?hidden=${rows.length > 0}>
      ${say("Nobody yet. Send your link, or press Add friend after a race.")}
    </p>
    <div class="links">
      <a href="/week">${say("This week")}</a><a href="/inbox">${say("Inbox")}</a>
    </div>
  </section>`;
}

/** @param {Panel} panel */
function draw(panel) {
  const sections = [
    listView(say("They want to be friends"), panel.incoming, ACCEPT, [say("Decline"), part], BLOCK),
    friendsView(panel),
    listView(say("You have asked"), panel.outgoing, [say("friend request::Withdraw"), part]),
    listView(say("players::Blocked"), panel.blocked, UNBLOCK),
  ];
  render(sections, find("#lists"));
}

/** @param {string} address */
function setUpLink(address) {
  const url = sharedLink(address);
  const confirmCopy = (/** @type {boolean} */ copied) =>
    render(copied ? say("Link copied.") : nothing, find("#copied"));
  onPress(find("#copy"), async () => confirmCopy(await copy(url)));
  onPress(find("#share"), async () =>
    confirmCopy(await share(say("Be my friend on Samegrid."), url)),
  );
  onPress(find("#renew"), async () => {
    const text = say("The old link and its code will stop working. Your friends stay.");
    if (!(await ask({ title: say("Make a new link?"), text, confirm: say("Make a new link") })))
      return;
    await api("POST", "me/friend-link");
    location.reload();
  });
}

function setUpPrivacy() {
  /** @type {HTMLInputElement} */
  const control = find("#open-profile");
  control.addEventListener("change", () =>
    showingRefusal(async () => {
      const wanted = control.checked;
      await api("PATCH", "me/privacy", { open_profile: wanted }).catch((error) => {
        control.checked = !wanted;
        throw error;
      });
    }),
  );
}

/** @type {Panel | null} */
const first = pageData("panel");
const live = first && followFriends({ first, read: () => send("GET", "panels/friends"), draw });
if (first?.invite_url) {
  setUpLink(first.invite_url);
  setUpPrivacy();
}
if (!currentPlayer()) {
  onSubmit(find("#begin"), async (data) => {
    await playAs(String(data.get("player")).trim());
    location.reload();
  });
}
