/** A friend in a list: whether they are here, the tally, today's times, and Race. */
import { api } from "../../shell/net/api.js";
import { formatClock } from "../../shell/net/clock.js";
import { pageLeft } from "../../shell/net/navigation.js";
import { say } from "../../shell/say.js";
import { pressed } from "../../shell/ui/buttons.js";
import { html, nothing } from "../../shell/ui/view.js";
import { nameView } from "../people/names.js";
import { tallyInWords } from "./tally.js";

/** @typedef {import("../../shell/net/types.js").Schemas["FriendRowJson"]} Row */

/**
 * @param {string} player
 * @param {string} game
 */
async function race(player, game) {
  const { code } = await api("POST", "races", { game, level: true });
  await api("POST", `races/${code}/invite`, { player });
  location.assign(`/r/${code}`);
  await pageLeft();
}

/**
 * @param {{id: string, name: string}} friend
 * @param {string} game
 */
export const raceButton = ({ id, name }, game) =>
  html`<button
    type="button"
    class="button"
    aria-label=${say("Race {name}", { name })}
    @click=${pressed(() => race(id, game))}
  >
    ${say("verb::Race")}
  </button>`;

/** @param {Row["today"]} today */
const timesView = (today) =>
  html`<ul class="facts-line" aria-label=${say("Today's dailies")}>
    <li aria-hidden="true">${say("Today:")}</li>
    ${today.map(({ title, time_ms }) => html`<li>${title} ${formatClock(time_ms)}</li>`)}
  </ul>`;

/**
 * @param {Row} row
 * @param {string} game To race.
 * @param {unknown} [more] A further control.
 */
export const friendRow = ({ player, online, tally, today }, game, more = nothing) =>
  html`<li>
    <a href=${player.profile_url ?? nothing}>
      <strong>${nameView(player)}</strong>
      <ul class="facts-line">
        ${online ? html`<li class="here">${say("Here now")}</li>` : nothing}
        <li>${tallyInWords(tally)}</li>
      </ul>
      ${today.length ? timesView(today) : nothing}
    </a>
    ${raceButton(player, game)} ${more}
  </li>`;
