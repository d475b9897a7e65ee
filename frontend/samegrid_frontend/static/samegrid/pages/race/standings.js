/** The final table. */
import { el } from "../../shell/ui/dom.js";
import { whyOut } from "./words.js";

/**
 * @import {Racer} from "../../shell/net/types.js"
 * @import {Room} from "./room.js"
 */

/** @param {NonNullable<Racer["rating"]>} rating */
const ratingChange = ({ before, after }) =>
  `Rating ${after} (${after < before ? "−" : "+"}${Math.abs(after - before)})`;

/**
 * @param {Room} room
 * @param {Racer} racer
 */
function row(room, racer) {
  const { rank, result, practice_reason, rating } = racer;
  const { players, mode } = room.race;
  const marks = [racer === room.me && "you", result?.held && "held", practice_reason && "practice"];
  const name = el(
    "th",
    { scope: "row" },
    el("bdi", {}, room.nameOf(racer)),
    " ",
    el("span", { class: "muted" }, marks.filter(Boolean).join(", ")),
    rating && el("small", {}, ratingChange(rating)),
  );
  // It decides between equal scores.
  const undone = mode === "score" && !!result?.undone && el("small", {}, `${result.undone} undone`);
  const figures =
    result && !racer.removed
      ? [el("td", {}, room.writeTime(result.time_ms)), el("td", {}, result.score, undone)]
      : [el("td", { colspan: 2, class: "muted" }, whyOut(room.race, racer))];
  const isShared = players.some((other) => other !== racer && other.rank === rank);
  const place = el("td", {}, rank ? `${isShared ? "=" : ""}${rank}` : "–");
  return el("tr", { "aria-current": racer === room.me && "true" }, place, name, ...figures);
}

/** @param {Room} room */
export const standingsRows = (room) => room.order.map((racer) => row(room, racer));
