/** The names that were read from a pasted list, for the teacher to correct. */
import { html, live, nothing, render } from "../../shell/ui/view.js";
import { counted } from "../../shell/ui/words.js";

/** @typedef {import("../../shell/net/types.js").Schemas["ReadingJson"]} Reading */

const LONGEST_NAME = 24;
const EXAMPLES = 2;

/** @param {string} name */
const keyOf = (name) => name.normalize("NFKC").trim().toLowerCase();

export class Preview {
  #container;
  #readings;
  #taken;
  #chosen = 0;
  /** @type {Reading} */
  #draft;

  /**
   * @param {HTMLElement} container
   * @param {Reading[]} readings
   * @param {string[]} taken The names that the class has already.
   */
  constructor(container, readings, taken) {
    this.#container = container;
    this.#readings = readings;
    this.#taken = new Set(taken.map(keyOf));
    this.#draft = structuredClone(readings[0]);
    this.#draw();
  }

  get names() {
    return this.#draft.names.map(({ name }) => name.trim()).filter(Boolean);
  }

  /** @param {() => unknown} change */
  #change(change) {
    change();
    this.#draw();
  }

  #draw() {
    const { names, left_out } = this.#draft;
    const leftOut = html`<details>
      <summary>${counted(left_out.length, "line")} left out</summary>
      <ul class="rows">
        ${left_out.map((line, at) => this.#leftOutView(line, at))}
      </ul>
    </details>`;
    render(
      html`${this.#readings.length > 1 ? this.#questionView() : nothing}
        <p role="status">
          <strong>${counted(this.names.length, "name")}.</strong> Correct any that are wrong.
        </p>
        ${left_out.length ? leftOut : nothing}
        <ol class="read-names">
          ${names.map((row, at) => this.#nameView(row, at))}
        </ol>`,
      this.#container,
    );
  }

  #questionView() {
    /** @param {number} at */
    const choose = (at) => {
      this.#chosen = at;
      this.#draft = structuredClone(this.#readings[at]);
    };
    return html`<fieldset class="field readings">
      <legend>This list can be read in more than one way. Which is right?</legend>
      ${this.#readings.map(
        ({ names }, at) =>
          html`<label>
            <input
              type="radio"
              name="reading"
              .checked=${live(at === this.#chosen)}
              @change=${() => this.#change(() => choose(at))}
            />
            <span>
              ${names.slice(0, EXAMPLES).map(({ name }) => html`<bdi>${name}</bdi> · `)}
              <span class="muted">${counted(names.length, "name")}</span>
            </span>
          </label>`,
      )}
    </fieldset>`;
  }

  /**
   * @param {Reading["names"][number]} row
   * @param {number} at
   */
  #nameView(row, at) {
    const note = this.#noteOn(row);
    /** @param {{target: HTMLInputElement}} event */
    const edit = ({ target }) => this.#change(() => (row.name = target.value));
    return html`<li>
      <div class="field-row">
        <input
          type="text"
          dir="auto"
          autocomplete="off"
          aria-label="Name ${at + 1}"
          aria-describedby=${note ? `note-${at}` : nothing}
          .value=${live(row.name)}
          @input=${edit}
        />
        <button
          type="button"
          class="button quiet"
          aria-label="Leave out name ${at + 1}"
          @click=${() => this.#change(() => this.#draft.names.splice(at, 1))}
        >
          Leave out
        </button>
      </div>
      ${note ? html`<p id="note-${at}" class="name-note">${note}</p>` : nothing}
    </li>`;
  }

  /** @param {Reading["names"][number]} row */
  #noteOn({ name, shortened_from }) {
    const key = keyOf(name);
    if ([...name.trim()].length > LONGEST_NAME)
      return `A name can have up to ${LONGEST_NAME} letters.`;
    if (this.#taken.has(key)) return "Your class has this name already. This adds another pupil.";
    if (this.names.filter((other) => keyOf(other) === key).length > 1)
      return "Two pupils have this name. Add a letter to tell their cards apart.";
    return shortened_from && html`Shortened from <bdi>${shortened_from}</bdi>.`;
  }

  /**
   * @param {string} line
   * @param {number} at
   */
  #leftOutView(line, at) {
    const keep = () => {
      this.#draft.left_out.splice(at, 1);
      this.#draft.names.unshift({ name: line, shortened_from: null });
    };
    return html`<li>
      <span><bdi>${line}</bdi></span>
      <button type="button" class="button quiet" @click=${() => this.#change(keep)}>
        This is a pupil
      </button>
    </li>`;
  }
}
