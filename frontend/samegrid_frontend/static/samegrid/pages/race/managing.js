/** The host's dialog for hiding a name, and for removing and readmitting a racer. */
import { say } from "../../shell/say.js";
import { pressed } from "../../shell/ui/buttons.js";
import { ask } from "../../shell/ui/dialogs.js";
import { find } from "../../shell/ui/dom.js";
import { emblem } from "../../shell/ui/emblem.js";
import { html, render, repeat } from "../../shell/ui/view.js";

/**
 * @import {Player, Racer} from "../../shell/net/types.js"
 * @import {Room} from "./room.js"
 */

/** @typedef {Player & Partial<Racer>} Managed One who was removed from a lobby has no seat. */

/**
 * @param {Room} room
 * @param {Managed} racer
 */
async function remove(room, racer) {
  const effect = say(
    "They can still watch, but have no place in this race or its rematches unless you let them " +
      "back in.",
  );
  const question = {
    title: say("Remove {name}?", { name: room.nameOf(racer) }),
    text: room.race.removal_unrates
      ? `${effect} ${say("The race will then change no rating.")}`
      : effect,
    confirm: say("Remove"),
  };
  if (await ask(question)) await room.request("POST", "/remove", { player: racer.id });
}

/**
 * @param {Room} room
 * @param {Managed} racer
 */
function row(room, racer) {
  const { id: player, status, name_hidden, removed, removable } = racer;
  /** @type {(label: string, isOffered: unknown, work: () => unknown) => unknown} */
  const button = (label, isOffered, work) =>
    html`<button
      type="button"
      class="button quiet"
      aria-describedby="managed-${player}"
      ?hidden=${!isOffered}
      @click=${pressed(work)}
    >
      ${label}
    </button>`;
  const toggleName = () => room.request("POST", "/hide-name", { player, hidden: !name_hidden });
  const toggleSeat = () =>
    removed ? room.request("POST", "/readmit", { player }) : remove(room, racer);
  return html`<li>
    ${emblem(racer)}<bdi id="managed-${player}">${room.nameOf(racer)}</bdi>
    ${button(name_hidden ? say("Show name") : say("Hide name"), status, toggleName)}
    ${button(removed ? say("Let back in") : say("Remove"), removed || removable, toggleSeat)}
  </li>`;
}

/** @param {Room} room */
function managingView(room) {
  const { players, host, removed_players } = room.race;
  const seatless = removed_players.filter(({ id }) => !players.some((racer) => racer.id === id));
  const seated = players.filter(({ id, pacer }) => id !== host.id && !pacer);
  const others = [...seated, ...seatless.map((player) => ({ ...player, removed: true }))];
  const rows = repeat(
    others,
    ({ id }) => id,
    (racer) => row(room, racer),
  );
  return html`
    <ul class="rows">
      ${rows}
    </ul>
    <p class="aside" ?hidden=${seated.every(({ removed, removable }) => removed || removable)}>
      ${say("A host who races cannot remove a racer who has finished, or one they are racing for a rating.")}
    </p>
    <p class="empty" ?hidden=${others.length > 0}>${say("Nobody else has joined yet.")}</p>
  `;
}

/** @param {Room} room */
export const manageButton = ({ hosting }) =>
  html`<button type="button" data-dialog="manage" ?hidden=${!hosting}>
    ${say("Manage racers")}
  </button>`;

/** @param {Room} room */
export function setUpManaging(room) {
  /** @type {HTMLDialogElement} */
  const dialog = find("#manage");
  const draw = () => render(managingView(room), find(".slot", dialog));
  dialog.addEventListener("opening", draw);
  room.on("race", () => {
    if (!room.hosting) dialog.close();
    if (dialog.open) draw();
  });
}
