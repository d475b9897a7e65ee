/** Days in rows from Monday to Sunday, each with a mark for every daily solved on it. */
import { locale, say } from "../../shell/say.js";
import { html, nothing } from "../../shell/ui/view.js";

/** @typedef {import("../../shell/net/types.js").Schemas["CalendarCellJson"]} Cell */

const weekdays = new Intl.DateTimeFormat(locale, { weekday: "short" });
// 2024 began on a Monday.
const WEEKDAYS = [1, 2, 3, 4, 5, 6, 7].map((day) => weekdays.format(new Date(2024, 0, day)));

/**
 * @param {Cell} cell
 * @param {string[]} all The games.
 * @param {string} [chosen]
 */
function cellView({ day, written_day, day_of_month, games, is_today, is_to_come }, all, chosen) {
  if (is_to_come) return html`<li><span class="day">${day_of_month}</span></li>`;
  const solved = say("{solved} of {total} solved", { solved: games.length, total: all.length });
  const pips = all.map(
    (game) => html`<span class="pip" ?data-kept=${games.includes(game)}></span>`,
  );
  return html`<li>
    <a
      class="day"
      href="/daily/calendar?day=${day}#result"
      aria-label="${written_day}: ${solved}"
      aria-current=${day === chosen ? "page" : is_today ? "date" : nothing}
      ?data-complete=${games.length === all.length}
      >${day_of_month}<span class="pips">${pips}</span></a
    >
  </li>`;
}

/**
 * @param {Cell[]} cells
 * @param {string[]} games
 * @param {{blanks?: number, chosen?: string}} [options] `blanks` come before the first cell.
 */
export const daysView = (cells, games, { blanks = 0, chosen } = {}) =>
  html`<div class="weekdays" aria-hidden="true">
      ${WEEKDAYS.map((name) => html`<span>${name}</span>`)}
    </div>
    <ol class="days" .style=${`--first: ${blanks + 1}`}>
      ${cells.map((cell) => cellView(cell, games, chosen))}
    </ol>`;
