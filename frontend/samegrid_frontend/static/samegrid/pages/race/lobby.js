/** The lobby: the link, who is here, and the start. */
import { isPupil } from "../../shell/identity.js";
import { say } from "../../shell/say.js";
import { onPress, pressed } from "../../shell/ui/buttons.js";
import { find } from "../../shell/ui/dom.js";
import { sayView } from "../../shell/ui/say-view.js";
import { copy, share } from "../../shell/ui/share.js";
import { sharedLink } from "../../shell/ui/shared-links.js";
import { html, nothing, render } from "../../shell/ui/view.js";
import { invitingNode } from "./inviting.js";
import { lastingRoomView } from "./lasting-room.js";
import { lessonButton } from "../lesson/lobby.js";
import { manageButton } from "./managing.js";
import { addPacerView, removePacerButton } from "./pacers.js";
import { page } from "./page.js";
import { barrierView, nameView } from "./phrases.js";
import { reactionsNode } from "./reactions.js";
import { readyButton, readyInWords } from "./ready.js";
import { seriesView } from "./series.js";
import { settingsForm } from "./settings.js";
import { racersInWords, termsInWords } from "./words.js";

/**
 * @import {Player, Racer} from "../../shell/net/types.js"
 * @import {Room} from "./room.js"
 */

const MOST_IN_ONE_COLUMN = 8;

/**
 * @param {Room} room
 * @param {Player & Partial<Racer>} player A host may have no seat, and so no status.
 */
function playerRow(room, player) {
  const { host, host_races } = room.race;
  const roles = [
    player === room.me && say("you"),
    player.id === host.id && say("noun::host"),
    player.status === "away" && say("racer::away"),
    !player.status && (host_races ? say("not here yet") : say("watching")),
  ];
  const isReady = player.ready && player.status === "present" && player.id !== host.id;
  const ready = isReady
    ? html`<strong class="ready"><span>${say("Ready")}</span></strong>`
    : nothing;
  const words = html`<span class="muted">${roles.filter(Boolean).join(" · ")}${ready}</span>`;
  return html`<li data-status=${player.status ?? nothing}>
    ${nameView(room, player)}${player.pacer ? removePacerButton(room, player) : words}
  </li>`;
}

/**
 * @param {Room} room
 * @param {() => unknown} start
 * @param {{inviting: Node, reactions: Node}} parts They keep themselves drawn.
 */
function companyView(room, start, { inviting, reactions }) {
  const { race, hosting } = room;
  const { players, host } = race;
  const seated = [...players].sort((a, b) => Number(Boolean(a.pacer)) - Number(Boolean(b.pacer)));
  const people = players.some(({ id }) => id === host.id) ? seated : [host, ...seated];
  const hostName = html`<bdi>${room.nameOf(host)}</bdi>`;
  return html`
    <p class="terms"><strong>${page.title}</strong> · ${termsInWords(race)}</p>
    <div class="actions">
      ${readyButton(room)}
      <button
        id="start"
        type="button"
        class="button primary"
        ?hidden=${!hosting}
        @click=${pressed(start)}
      >
        ${say("Start race")}
      </button>
      <button type="button" class="button" data-dialog="rules">${say("Rules")}</button>
      <button type="button" class="button" data-leave>${say("Leave")}</button>
    </div>
    <p id="readiness" class="muted">
      <strong role="status">${readyInWords(race)}</strong>
      <span ?hidden=${hosting}
        >${sayView("Waiting for {name} to start the race.", { name: hostName })}</span
      >
    </p>
    ${reactions} ${inviting} ${page.new_games?.includes(race.game) ? lessonButton(room) : nothing}
    ${seriesView(room)}
    <div>
      <h2 class="section-title">
        ${say("Who is here")}
        <span id="head-count" class="muted">${racersInWords(players.length)}</span>
      </h2>
      <ul id="players" class="rows" ?data-crowded=${people.length > MOST_IN_ONE_COLUMN}>
        ${people.map((player) => playerRow(room, player))}
        ${players.length < 2 ? html`<li class="empty">${say("Friends appear here as they join.")}</li>` : nothing}
      </ul>
      <div class="links">
        <button type="button" data-dialog="settings" ?hidden=${isPupil}>
          ${say("Change your name")}
        </button>
        <button type="button" data-pick-emblem>${say("Change your emblem")}</button>
        ${manageButton(room)}
      </div>
    </div>
    ${addPacerView(room)} ${lastingRoomView(room)}
  `;
}

/** @param {Room} room */
export function hostedLobby(room) {
  const url = sharedLink((room.race.room ?? room.race).url);
  const confirmCopy = (/** @type {boolean} */ copied) =>
    render(copied ? say("Link copied.") : nothing, find("#copied"));
  onPress(find("#copy"), async () => confirmCopy(await copy(url)));
  onPress(find("#share"), async () => confirmCopy(await share(say("Race me on Samegrid."), url)));
  const settings = settingsForm(room, find("#race-settings"));
  const parts = { inviting: invitingNode(room), reactions: reactionsNode(room, "lobby") };
  // It starts what is on screen.
  const start = () => settings.saved().then(() => room.request("POST", "/start"));

  return () => {
    render(barrierView(room.race), find("#barrier"));
    render(companyView(room, start, parts), find("#company"));
    settings.draw();
  };
}
