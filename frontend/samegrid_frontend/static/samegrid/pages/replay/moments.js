/** What the plot shows, in words: the moments that decided things, and split times. */
import { formatTime } from "../../shell/net/clock.js";
import { say } from "../../shell/say.js";
import { find } from "../../shell/ui/dom.js";
import { countedView, sayView } from "../../shell/ui/say-view.js";
import { timeWriter } from "../../shell/ui/times.js";
import { html, nothing, render } from "../../shell/ui/view.js";
import { cellInWords, durationInWords } from "../../shell/ui/words.js";
import { showOpenStep } from "./open-step.js";
import { markIcon } from "./plot.js";
import { instantsOf, stepAt } from "./run.js";

/**
 * @import {Cell, Game} from "../../shell/game.js"
 * @import {Hint} from "../../shell/hints/light.js"
 * @import {Run} from "./run.js"
 * @import {Transport} from "./transport.js"
 */

/**
 * @typedef {object} Moment
 * @property {"stall" | "mistake" | "lead" | "finish"} kind
 * @property {Run} run
 * @property {number} at_ms
 * @property {number} [until_ms]
 * @property {unknown} words
 * @property {Hint | null} [hint] What could have been played during a stall.
 */

const SPLITS = { "¼": 0.25, "½": 0.5, "¾": 0.75 };

/**
 * @param {Node} name
 * @param {Cell[]} cells
 */
function mistakeView(name, [first, ...others]) {
  const values = { name, cell: cellInWords(first) };
  if (!others.length) return sayView("{name} first goes wrong, at {cell}", values);
  return countedView(
    "{name} first goes wrong, at {cell} and {count} more cell",
    "{name} first goes wrong, at {cell} and {count} more cells",
    others.length,
    values,
  );
}

/**
 * @param {Run} run
 * @returns {Moment[]}
 */
function ownMoments(run) {
  const { stalls, first_mistake: mistake, result } = run;
  /** @type {Moment[]} */
  const moments = stalls.map(({ from_ms, to_ms, hint }) => {
    const values = { name: run.name(), time: durationInWords(to_ms - from_ms) };
    const words = from_ms
      ? sayView("{name} is stuck for {time}", values)
      : sayView("{name} studies the board for {time}", values);
    return { kind: "stall", run, at_ms: from_ms, until_ms: to_ms, words, hint };
  });
  if (mistake) {
    const words = mistakeView(run.name(), mistake.cells);
    moments.push({ kind: "mistake", run, at_ms: mistake.at_ms, words });
  }
  if (result) {
    const words = sayView("{name} finishes, scoring {score}", {
      name: run.name(),
      score: String(result.score),
    });
    moments.push({ kind: "finish", run, at_ms: run.end_ms, words });
  }
  return moments;
}

/**
 * From when the quickest had more filled than anyone else, if that came before their finish.
 * @param {Run[]} runs
 * @returns {Moment[]}
 */
function lastingLead(runs) {
  const [run] = runs.filter(({ result }) => result).sort((a, b) => a.end_ms - b.end_ms);
  if (!run || runs.length < 2) return [];
  const instants = instantsOf(runs).filter((ms) => ms < run.end_ms);
  const isCaught = (/** @type {number} */ ms) => {
    const { filled } = stepAt(run.positions, ms);
    return runs.some((other) => other !== run && stepAt(other.positions, ms).filled >= filled);
  };
  const at_ms = instants[instants.findLastIndex(isCaught) + 1];
  const words = sayView("{name} goes ahead for good", { name: run.name() });
  return at_ms === undefined ? [] : [{ kind: "lead", run, at_ms, words }];
}

/**
 * @param {Run[]} runs
 * @param {boolean} speedWins Otherwise being ahead decides nothing.
 */
export const momentsOf = (runs, speedWins) =>
  [...runs.flatMap(ownMoments), ...(speedWins ? lastingLead(runs) : [])].sort(
    (a, b) => a.at_ms - b.at_ms,
  );

/**
 * @param {Game} game
 * @param {Moment[]} moments
 * @param {Transport} transport
 */
export function showMoments(game, moments, transport) {
  /** @type {(run: Run, at_ms: number, hint: Hint) => unknown} */
  const stepButton = (run, at_ms, hint) => {
    const open = () => {
      transport.jumpTo(at_ms);
      showOpenStep(game, run, hint);
    };
    return html`<button type="button" class="open-step" aria-haspopup="dialog" @click=${open}>
      ${sayView("Step available: {technique}", { technique: html`<span>${hint.title}</span>` })}
    </button>`;
  };
  const items = moments.map(({ kind, run, at_ms, words, hint }) => {
    const jump = () => {
      transport.jumpTo(at_ms);
      find(".replay-boards").scrollIntoView({ block: "nearest" });
    };
    return html`<li>
      <button type="button" @click=${jump}>
        <span class="at">${formatTime(at_ms)}</span> ${markIcon(kind)}<span>${words}</span>
      </button>
      ${hint ? stepButton(run, at_ms, hint) : nothing}
    </li>`;
  });
  render(items, find("#moments"));
  find("#no-moments").hidden = items.length > 0;
  const isUntold = (/** @type {Moment} */ { kind, run, hint }) =>
    kind === "stall" && run.result && !hint;
  document.getElementById("untold")?.toggleAttribute("hidden", !moments.some(isUntold));
}

/** @param {Run[]} runs */
export function showSplits(runs) {
  const headings = [say("Player"), ...Object.keys(SPLITS), say("noun::Finish")];
  const writeFinish = timeWriter(runs.flatMap(({ result }) => result?.time_ms ?? []));
  const rows = runs.map(({ name, positions, total, result }) => {
    const reached = Object.values(SPLITS).map(
      (part) => positions.find(({ filled }) => filled >= part * total)?.at_ms,
    );
    const times = [
      ...reached.map((ms) => (ms === undefined ? "–" : formatTime(ms))),
      result ? writeFinish(result.time_ms) : "–",
    ].map((time) => html`<td>${time}</td>`);
    return html`<tr>
      <th scope="row">${name()}</th>
      ${times}
    </tr>`;
  });
  const head = headings.map((heading) => html`<th scope="col">${heading}</th>`);
  render(
    html`<thead>
        <tr>
          ${head}
        </tr>
      </thead>
      <tbody>
        ${rows}
      </tbody>`,
    find("#splits"),
  );
}
