/** A club's list of seasons, and the form in which an owner makes or changes one. */
import { say } from "../../shell/say.js";
import { InputError, onSubmit } from "../../shell/ui/buttons.js";
import { ApiError } from "../../shell/net/api.js";
import { find } from "../../shell/ui/dom.js";
import { dateInWords } from "../../shell/ui/local-times.js";
import { html, nothing } from "../../shell/ui/view.js";

/**
 * @import {Schemas} from "../../shell/net/types.js"
 * @typedef {Schemas["BriefSeasonJson"]} Season
 * @typedef {Omit<Season, "id" | "state">} Settings
 */

export const SEASON_STATES = {
  coming: say("Not started"),
  running: say("On now"),
  finished: say("season::Over"),
};

/** @param {Season} season */
export const daysInWords = ({ first_day, last_day }) =>
  say("{first_day} to {last_day}", {
    first_day: dateInWords(first_day),
    last_day: dateInWords(last_day),
  });

/** @param {Schemas["ClubPanelJson"]} club */
export function seasonsView({ id, invite_url: owning, seasons }) {
  /** @param {Season} season */
  const row = (season) =>
    html`<tr>
      <th scope="row">
        <a href="/clubs/${id}/seasons/${season.id}"
          ><span><bdi>${season.name}</bdi></span>
          <span class="muted">${daysInWords(season)}</span></a
        >
      </th>
      <td>${SEASON_STATES[season.state]}</td>
    </tr>`;
  const table = html`<table class="ledger" aria-labelledby="seasons-title">
    <tbody>
      ${seasons.map(row)}
    </tbody>
  </table>`;
  const none = html`<p class="empty">
    ${say("A season adds up the club's tournaments in one table.")}
  </p>`;
  const making = html`<div class="links">
    <button type="button" data-dialog="season-settings">${say("New season")}</button>
  </div>`;
  return html`<h2 id="seasons-title" class="section-title">${say("Seasons")}</h2>
    ${seasons.length ? table : none} ${owning ? making : nothing}`;
}

/**
 * @param {() => Settings} first What the form holds each time that it is opened.
 * @param {(settings: Settings) => Promise<unknown>} save
 */
export function setUpSeasonForm(first, save) {
  const form = /** @type {HTMLFormElement} */ (find("#season-settings form"));
  find("#season-settings").addEventListener("opening", () => {
    const { name, first_day, last_day, best } = first();
    form.heading.value = name;
    form.first_day.value = first_day;
    form.last_day.value = last_day;
    form.best.value = best ?? "";
  });
  onSubmit(form, async () => {
    try {
      await save({
        name: form.heading.value,
        first_day: form.first_day.value,
        last_day: form.last_day.value,
        best: Number(form.best.value) || null,
        zone: first().zone,
      });
    } catch (error) {
      // A program is told the field's key first, which means nothing to a person.
      throw error instanceof ApiError ? new InputError(error.message.replace(/^\w+: /, "")) : error;
    }
  });
}
