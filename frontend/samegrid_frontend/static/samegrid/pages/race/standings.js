/** The final table. */
import { counted, say } from "../../shell/say.js";
import { html, nothing } from "../../shell/ui/view.js";
import { marginBetween } from "./margins.js";
import { nameView } from "./phrases.js";
import { whyOut } from "./words.js";

/**
 * @import {Racer} from "../../shell/net/types.js"
 * @import {Room} from "./room.js"
 */

const HEADINGS = [say("rank::Place"), say("Racer"), say("Time"), say("Score")];

/** @param {NonNullable<Racer["rating"]>} rating */
const ratingChange = ({ before, after }) =>
  say("Rating {rating} ({change})", {
    rating: String(after),
    change: `${after < before ? "−" : "+"}${Math.abs(after - before)}`,
  });

/**
 * @param {Room} room
 * @param {Racer} racer
 */
function figures(room, racer) {
  const { result } = racer;
  if (!result || racer.removed) {
    return html`<td colspan="2" class="muted">${whyOut(room.race, racer)}</td>`;
  }
  // It decides between equal scores.
  const undone = room.race.mode === "score" && result.undone;
  const margin = marginBetween("speed", room.finishers[0].result, result)?.signed;
  const behind = margin && room.race.mode === "speed" ? html`<small>${margin}</small>` : nothing;
  const undos = undone
    ? html`<small>${counted("{count} undone", "{count} undone", undone)}</small>`
    : nothing;
  return html`<td>${room.writeTime(result.time_ms)}${behind}</td>
    <td>${result.score}${undos}</td>`;
}

/**
 * @param {Room} room
 * @param {Racer} racer
 */
function row(room, racer) {
  const { rank, result, practice_reason, rating } = racer;
  const isPractice = practice_reason && !racer.pacer;
  const marks = [
    racer === room.me && say("you"),
    result?.held && say("waiting for a check"),
    isPractice && say("noun::practice"),
  ];
  const isShared = room.race.players.some((other) => other !== racer && other.rank === rank);
  const hasPlace = rank && room.race.players.some((each) => each.result && !each.removed);
  return html`<tr aria-current=${racer === room.me ? "true" : nothing}>
    <td>${hasPlace ? `${isShared ? "=" : ""}${rank}` : "–"}</td>
    <th scope="row">
      ${nameView(room, racer)}
      <span class="muted">${marks.filter(Boolean).join(" · ")}</span>
      ${rating ? html`<small>${ratingChange(rating)}</small>` : nothing}
    </th>
    ${figures(room, racer)}
  </tr>`;
}

/** @param {Room} room */
export const standingsTable = (room) =>
  html`<table class="standings" aria-labelledby="standings-title">
    <thead>
      <tr>
        ${HEADINGS.map((name) => html`<th scope="col">${name}</th>`)}
      </tr>
    </thead>
    <tbody>
      ${room.order.map((racer) => row(room, racer))}
    </tbody>
  </table>`;
