/** Everyone's place on a track: as one strip beside a board, or with a lane each. */
import { say } from "../../shell/say.js";
import { emblem } from "../../shell/ui/emblem.js";
import { html, nothing, repeat } from "../../shell/ui/view.js";
import { nameView } from "./pieces.js";
import { LEFT, OUTCOMES } from "./words.js";

/**
 * @import {Player, TournamentRow} from "../../shell/net/types.js"
 * @import {LiveTournament} from "./live.js"
 */

/** @typedef {{player: Player, points: number}} Runner */

const STRETCH = 5;
const LINES_OF_A_STRIP = 3;
const POINTS_A_ROUND = 100;

/**
 * A Rush's track grows a stretch at a time, so that a finish is seen as a step forward.
 * @param {Runner[]} runners
 */
const rushLength = (runners) =>
  STRETCH * (Math.floor(Math.max(STRETCH, ...runners.map(({ points }) => points)) / STRETCH) + 1);

/**
 * @param {Runner[]} rivals
 * @param {Runner | null} own
 */
export function stripView(rivals, own) {
  const runners = [...rivals].sort((a, b) => (a.player.id < b.player.id ? -1 : 1));
  if (own) runners.push(own);
  const length = rushLength(runners);
  const best = Math.max(0, ...runners.map(({ points }) => points));
  /** @type {(runner: Runner, at: number) => unknown} */
  const marker = (runner, at) =>
    html`<span
      class="marker"
      ?data-own=${runner === own}
      .style=${`--along: ${runner.points / length}; --line: ${at % LINES_OF_A_STRIP}`}
      >${emblem(runner.player)}</span
    >`;
  return html`<div
    class="strip"
    role="img"
    aria-label=${say("The track. The leader has solved {solved}.", { solved: best })}
    .style=${`--length: ${length}`}
  >
    ${repeat(runners, ({ player }) => player.id, marker)}
  </div>`;
}

/** @param {TournamentRow} row */
function latestView({ outcome, gained, left }) {
  if (outcome === "finished") return html`<strong dir="ltr">+${gained}</strong>`;
  return left ? LEFT : (OUTCOMES[outcome ?? ""] ?? nothing);
}

/**
 * @param {LiveTournament} live
 * @param {TournamentRow[]} rows
 * @param {number} [columns]
 */
export function lanesView(live, rows, columns = 1) {
  const length = live.isRush ? rushLength(rows) : POINTS_A_ROUND * live.tournament.round;
  /** @param {TournamentRow} row */
  const lane = (row) =>
    html`<li
      data-slides
      data-colour=${row.player.emblem.colour}
      aria-current=${row === live.me ? "true" : nothing}
    >
      <span class="rank">${row.rank}</span>
      ${nameView(live, row.player)}
      <span class="rail" .style=${`--along: ${row.points / length}`}></span>
      <span class="latest">${latestView(row)}</span>
      <strong class="points">${row.points}</strong>
    </li>`;
  return html`<ol
    class="lanes"
    aria-label=${live.isRush ? say("Puzzles solved") : say("Points")}
    data-format=${live.tournament.format}
    data-columns=${columns}
    .style=${`--columns: ${columns}; --rows: ${Math.ceil(rows.length / columns) || 1}`}
  >
    ${repeat(rows, ({ player }) => player.id, lane)}
  </ol>`;
}
