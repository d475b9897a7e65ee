/** The review of a finish, in a few lines. The time is told at once, and the rest when it comes. */
import { api, unlessRefused } from "../../shell/net/api.js";
import { formatClock } from "../../shell/net/clock.js";
import { attemptAddress } from "../../shell/net/navigation.js";
import { counted, say } from "../../shell/say.js";
import { pressed } from "../../shell/ui/buttons.js";
import { el } from "../../shell/ui/dom.js";
import { countedView, sayView } from "../../shell/ui/say-view.js";
import { html, nothing, render } from "../../shell/ui/view.js";
import { paceInWords, typicalInWords } from "./pace.js";

/** @import {Chart, Result, Schemas} from "../../shell/net/types.js" */

/**
 * @typedef {Schemas["ReviewPanelJson"]} Panel
 * @typedef {Schemas["ReviewedMoveJson"]} Mark
 * @typedef {{id: string, goal: string, chart: Chart, continues?: string | null}} Finish
 *
 * @typedef {object} Kind The words for one kind of mark.
 * @property {(count: number) => string} count
 * @property {(count: number, times: unknown) => unknown} countAt
 * @property {(time: string) => string} see
 *
 * @typedef {object} Ways What the page does in place of going to another.
 * @property {(request: Schemas["AttemptRequest"]) => Promise<unknown>} [open]
 * @property {(mark: Mark) => void} [show]
 * @property {boolean} [folded] Only the gist shows, until it is pressed.
 */

/** More marks than this are folded away. */
const MOST_IN_A_LINE = 3;
/** @type {Kind} */
const MISTAKES = {
  count: (count) => counted("{count} wrong move", "{count} wrong moves", count),
  countAt: (count, times) =>
    countedView("{count} wrong move, at {times}", "{count} wrong moves, at {times}", count, {
      times,
    }),
  see: (time) => say("See the wrong move at {time}", { time }),
};
/** @type {Kind} */
const GUESSES = {
  count: (count) => counted("{count} lucky guess", "{count} lucky guesses", count),
  countAt: (count, times) =>
    countedView("{count} lucky guess, at {times}", "{count} lucky guesses, at {times}", count, {
      times,
    }),
  see: (time) => say("See the lucky guess at {time}", { time }),
};

/** @param {Schemas["AttemptRequest"]} request */
const goAndPlay = async (request) =>
  location.assign(attemptAddress(await api("POST", "attempts", request)));

/** @param {Panel} panel */
function gistOf({ mistakes: { length: mistakes }, guesses: { length: guesses } }) {
  if (mistakes) return counted("{count} wrong move.", "{count} wrong moves.", mistakes);
  if (guesses) return counted("{count} lucky guess.", "{count} lucky guesses.", guesses);
  return say("No wrong moves.");
}

/**
 * @param {Mark[]} marks
 * @param {Kind} kind
 * @param {string} id
 * @param {Ways} ways
 */
function marksView(marks, kind, id, { show }) {
  if (!marks.length) return nothing;
  const links = marks.map((mark) => {
    const at = formatClock(mark.at_ms);
    const label = kind.see(at);
    return show
      ? html`<button type="button" aria-label=${label} @click=${() => show(mark)}>${at}</button>`
      : html`<a href="/replay/${id}?move=${mark.seq}" aria-label=${label}>${at}</a>`;
  });
  if (marks.length <= MOST_IN_A_LINE)
    return html`<p class="marks">${kind.countAt(marks.length, links)}</p>`;
  return html`<details>
    <summary>${kind.count(marks.length)}</summary>
    <p class="marks">${links}</p>
  </details>`;
}

/** @param {Panel["shares"]} shares */
function sharesView(shares) {
  const parts = shares
    .filter(({ think_ms }) => think_ms >= 1000)
    .map(({ title, think_ms }) =>
      say("“{technique}” ({time})", { technique: title, time: formatClock(think_ms) }),
    );
  return parts.length
    ? html`<p>${say("The most time went on {techniques}.", { techniques: parts })}</p>`
    : nothing;
}

/**
 * @param {Panel} panel
 * @param {Finish} finish
 * @param {Ways} ways
 */
function findingsView({ shares, mistakes, guesses, learn }, { id, chart }, ways) {
  const practise = () => (ways.open ?? goAndPlay)({ game: chart.game, lesson: learn?.technique });
  const lesson =
    learn &&
    html`<div class="lesson-offer">
      <p>
        ${sayView("Worth learning: <link>{technique}</link>", { link: learn.help_path, technique: learn.title })}
      </p>
      <button type="button" class="button" @click=${pressed(practise)}>
        ${say("Practise it")}
      </button>
    </div>`;
  return [
    sharesView(shares),
    mistakes.length || guesses.length
      ? nothing
      : html`<p>${say("No wrong moves, and no guesses.")}</p>`,
    marksView(mistakes, MISTAKES, id, ways),
    marksView(guesses, GUESSES, id, ways),
    lesson ?? nothing,
  ];
}

/**
 * How the time compares, and the typical time.
 * @param {Finish} finish
 * @param {Result} result
 * @param {boolean} isWhole Whether the time is that of all the solving.
 */
function paceOf({ chart, goal }, { time_ms, held, pending }, isWhole) {
  // A browser's save can hold a chart that came without them.
  const typical_ms = chart.typical_by_goal?.[goal];
  if (!typical_ms) return null;
  const verdict =
    isWhole && !held && !pending && html`<strong>${paceInWords(time_ms, typical_ms)}</strong>`;
  return { verdict: verdict || nothing, typical: typicalInWords(typical_ms) };
}

/**
 * @param {Finish} finish
 * @param {Result} result
 * @param {Ways} [ways]
 * @returns {{root: HTMLElement, loaded: Promise<Panel | null>}}
 */
export function createReview(finish, result, ways = {}) {
  const root = el("div", { class: "review" });
  /** @type {(rest: unknown, panel?: Panel | null) => void} */
  function draw(rest, panel) {
    const pace = paceOf(finish, result, !(panel?.carried_on ?? finish.continues));
    const open = [pace ? html`<p>${pace.verdict} ${pace.typical}</p>` : nothing, rest];
    const folded = html`<details class="folded">
      <summary>
        <span>
          <span>${pace?.verdict} <span class="gist">${panel ? gistOf(panel) : nothing}</span></span>
          <span>${pace?.typical}</span>
        </span>
        <span class="way-in">${say("noun::Review")}</span>
      </summary>
      ${rest}
    </details>`;
    render(ways.folded ? folded : open, root);
  }

  async function load() {
    const panel = await unlessRefused(api("GET", `panels/review/${finish.id}`));
    const again = html`<p class="marks">
      ${say("The rest of the review did not come.")}
      <button type="button" @click=${pressed(load)}>${say("Try again")}</button>
    </p>`;
    draw(panel ? findingsView(panel, finish, ways) : again, panel);
    return panel;
  }
  draw(nothing);
  return { root, loaded: load() };
}
