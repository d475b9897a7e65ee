/** The list of rounds that an organiser makes up. */
import { counted, say } from "../../shell/say.js";
import { icon } from "../../shell/ui/buttons.js";
import { html, live, render, repeat } from "../../shell/ui/view.js";
import { gradeInWords } from "../../shell/ui/words.js";

/**
 * @typedef {import("../../shell/net/types.js").Schemas["RoundPlan"]} Round
 * @typedef {{name: string, label: string, sizes: {size: number, words: string, grades: string[]}[]}} Offered
 */

const MINUTES = [1, 2, 3, 4, 5, 10, 15, 20, 30, 60];
const USUAL_LIMIT_S = 240;

/**
 * @param {string} label
 * @param {string | number} chosen
 * @param {[string | number, string][]} options Each one's value and words.
 * @param {(value: string) => void} choose
 */
const selectView = (label, chosen, options, choose) =>
  html`<label class="field"
    >${label}
    <select @change=${(/** @type {{target: HTMLSelectElement}} */ e) => choose(e.target.value)}>
      ${options.map(
        ([value, words]) =>
          html`<option value=${value} .selected=${live(value === chosen)}>${words}</option>`,
      )}
    </select></label
  >`;

/**
 * @param {HTMLElement} container
 * @param {Offered[]} games
 * @param {number} most
 * @returns {Round[]} Kept as the organiser changes them.
 */
export function roundsField(container, games, most) {
  /** @type {Round[]} */
  const rounds = [];

  /** @param {Round} round */
  function offerFor(round) {
    const { sizes } = games.find(({ name }) => name === round.game) ?? games[0];
    const { size, grades } = sizes.find(({ size }) => size === round.size) ?? sizes[0];
    return { sizes, size, grades };
  }

  /**
   * Keeps the size to the game's, and the difficulty to the size's.
   * @param {Round} round
   * @param {Partial<Round>} changes
   */
  function change(round, changes) {
    const { size, grades } = offerFor(Object.assign(round, changes));
    round.size = size;
    if (!grades.includes(round.difficulty)) round.difficulty = grades[0];
    draw();
  }

  function add() {
    const game = games[rounds.length % games.length].name;
    const round = { game, size: 0, difficulty: "", time_limit_s: USUAL_LIMIT_S };
    rounds.push(round);
    change(round, {});
  }

  /**
   * @param {Round} round
   * @param {number} at
   */
  function roundView(round, at) {
    const { sizes, grades } = offerFor(round);
    const remove = () => {
      rounds.splice(at, 1);
      draw();
      container.querySelector("select")?.focus({ preventScroll: true });
    };
    return html`<fieldset class="round" data-setting="rounds[${at}]">
      <legend>${say("Round {round}", { round: at + 1 })}</legend>
      <button
        type="button"
        class="icon-button"
        aria-label=${say("Remove round {round}", { round: at + 1 })}
        ?hidden=${rounds.length === 1}
        @click=${remove}
      >
        ${icon("m6 6 12 12M18 6 6 18")}
      </button>
      ${selectView(
        say("Game"),
        round.game,
        games.map(({ name, label }) => [name, label]),
        (game) => change(round, { game }),
      )}
      ${selectView(
        say("Size"),
        round.size,
        sizes.map(({ size, words }) => [size, words]),
        (size) => change(round, { size: Number(size) }),
      )}
      ${selectView(
        say("Difficulty"),
        round.difficulty,
        grades.map((grade) => [grade, gradeInWords(grade)]),
        (difficulty) => change(round, { difficulty }),
      )}
      ${selectView(
        say("Time limit"),
        round.time_limit_s,
        MINUTES.map((minutes) => [
          minutes * 60,
          counted("{count} minute", "{count} minutes", minutes),
        ]),
        (seconds) => change(round, { time_limit_s: Number(seconds) }),
      )}
    </fieldset>`;
  }

  function draw() {
    const view = html`${repeat(rounds, (round) => round, roundView)}
      <div class="actions">
        <button type="button" class="button" ?disabled=${rounds.length >= most} @click=${add}>
          ${say("Add a round")}
        </button>
      </div>`;
    render(view, container);
  }

  add();
  return rounds;
}
