/** The host invites friends, or a whole club, to the lobby. */
import { send } from "../../shell/net/api.js";
import { counted, say } from "../../shell/say.js";
import { showSheet } from "../../shell/ui/dialogs.js";
import { el } from "../../shell/ui/dom.js";
import { sayView } from "../../shell/ui/say-view.js";
import { html, nothing, render } from "../../shell/ui/view.js";
import { followFriends } from "../friends/following.js";
import { recipientRow, recipientRows } from "../friends/recipients.js";
import { nameView } from "../people/names.js";

/**
 * @import {Schemas} from "../../shell/net/types.js"
 * @import {Room} from "./room.js"
 */

/**
 * A node that keeps itself drawn. It is empty for all but a host who has someone to invite.
 * @param {Room} room
 */
export function invitingNode(room) {
  const root = el("div", { class: "slot" });
  const sheet = el("ul", { class: "people-rows" });
  const inLobby = new AbortController();
  /** @type {Set<string>} */
  const invitedClubs = new Set();
  /** @type {Schemas["RecipientsJson"]} */
  let recipients = { friends: [], clubs: [], feeds: [] };
  /** @type {ReturnType<typeof followFriends<Schemas["RecipientsJson"]>> | undefined} */
  let panel;

  /** @type {(key: "player" | "club") => import("../friends/recipients.js").Sending} */
  const inviting = (key) => ({
    label: key === "club" ? say("Invite all") : say("verb::Invite"),
    done: say("Invited"),
    async run(id) {
      await room.request("POST", "/invite", { [key]: id });
      if (key === "club") invitedClubs.add(id);
      await panel?.readNow();
    },
  });

  function draw() {
    const seated = new Set(room.race.players.map(({ id }) => id));
    const friends = recipients.friends.filter(({ player }) => !seated.has(player.id));
    const clubs = recipients.clubs.map(({ id, name }) =>
      recipientRow(id, html`<bdi>${name}</bdi>`, invitedClubs.has(id), inviting("club")),
    );
    render([clubs, recipientRows(friends, inviting("player"))], sheet);
    if (!room.hosting || !(friends.length || clubs.length)) return render(nothing, root);
    const awaited = friends.filter(({ has_it }) => has_it);
    const view = html`<div class="inviting">
      <button type="button" class="button" @click=${() => showSheet(say("verb::Invite"), sheet)}>
        ${friends.length ? say("Invite friends") : say("Invite a club")}
      </button>
      <p class="muted" role="status">${awaitedView(awaited)}</p>
    </div>`;
    render(view, root);
  }

  function update() {
    if (room.race.state !== "lobby") return inLobby.abort();
    if (room.hosting) {
      panel ??= followFriends({
        read: () => send("GET", `panels/recipients?race=${room.race.code}`),
        draw(latest) {
          recipients = latest;
          draw();
        },
        signal: inLobby.signal,
      });
    }
    draw();
  }

  room.on("race", update, inLobby.signal);
  update();
  return root;
}

/** @param {Schemas["RecipientJson"][]} awaited */
function awaitedView(awaited) {
  if (!awaited.length) return nothing;
  return awaited.length === 1
    ? sayView("{name} is invited.", { name: nameView(awaited[0].player) })
    : counted("{count} friend is invited.", "{count} friends are invited.", awaited.length);
}
