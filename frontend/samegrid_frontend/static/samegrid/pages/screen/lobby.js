/** Who has come, beside the way in that the page's template shows. */
import { say } from "../../shell/say.js";
import { pressed } from "../../shell/ui/buttons.js";
import { find } from "../../shell/ui/dom.js";
import { html, nothing, render, repeat } from "../../shell/ui/view.js";
import { manageButton } from "../race/managing.js";
import { page } from "../race/page.js";
import { nameView } from "../race/phrases.js";
import { readyInWords } from "../race/ready.js";
import { seriesView } from "../race/series.js";
import { racersInWords, termsInWords } from "../race/words.js";

/**
 * @import {Racer} from "../../shell/net/types.js"
 * @import {Room} from "../race/room.js"
 */

/** @param {Racer} racer */
function stateView({ status, ready, pacer }) {
  if (status === "away") return html`<small>${say("racer::away")}</small>`;
  if (!ready || pacer) return nothing;
  return html`<small class="ready"><span class="unseen">${say("Ready")}</span></small>`;
}

/** @param {Room} room */
function arrivalsView(room) {
  const { players } = room.race;
  const columns = Math.ceil(Math.sqrt(players.length / 4.5)) || 1;
  const rows = Math.ceil(players.length / columns);
  const names = repeat(
    players,
    ({ id }) => id,
    (racer) =>
      html`<li data-status=${racer.status}>${nameView(room, racer)}${stateView(racer)}</li>`,
  );
  return html`
    <h2>
      ${players.length ? racersInWords(players.length) : say("Who is here")}
      <small>${readyInWords(room.race)}</small>
    </h2>
    <p id="nobody" class="empty" ?hidden=${players.length > 0}>
      ${say("Racers appear here as they join.")}
    </p>
    <ul id="joined" .style=${`--columns: ${columns}; --rows: ${rows}`}>
      ${names}
    </ul>
  `;
}

/** @param {Room} room */
function footView(room) {
  const { code, hosting, host_races, locked } = room.race;
  const stepAside = pressed(() => room.request("PATCH", "", { host_races: false }));
  const toggleLock = pressed(() => room.request("PATCH", "", { locked: !locked }));
  const start = pressed(() => room.request("POST", "/start"));
  return html`
    ${seriesView(room)}
    <div class="links" ?hidden=${!hosting}>
      <button type="button" ?hidden=${!host_races} @click=${stepAside}>
        ${say("Give up my seat")}
      </button>
      <button type="button" data-meaning=${locked} @click=${toggleLock}>
        ${locked ? say("Unlock the waiting room") : say("Lock the waiting room")}
      </button>
      ${manageButton(room)}
      <a href="/r/${code}" target="_blank">${say("Settings")}</a>
    </div>
    <button type="button" class="button primary" ?hidden=${!hosting} @click=${start}>
      ${say("Start race")}
    </button>
  `;
}

/** @param {Room} room */
export function drawLobby(room) {
  const { kind, locked, size } = room.race;
  // The server words the puzzle's name.
  if (size !== page.race.size) return location.reload();
  find("#locked").hidden = !locked || kind !== "hosted";
  render(termsInWords(room.race), find("#terms"));
  render(arrivalsView(room), find(".arrivals"));
  render(footView(room), find("#lobby .foot"));
}
