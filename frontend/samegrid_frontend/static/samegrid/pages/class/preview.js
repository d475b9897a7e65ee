/** The names that were read from a pasted list, for the teacher to correct. */
import { counted, say } from "../../shell/say.js";
import { countedView, sayView } from "../../shell/ui/say-view.js";
import { html, live, nothing, render } from "../../shell/ui/view.js";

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
      <summary>
        ${counted("{count} line left out", "{count} lines left out", left_out.length)}
      </summary>
      <ul class="rows">
        ${left_out.map((line, at) => this.#leftOutView(line, at))}
      </ul>
    </details>`;
    const total = countedView(
      "<strong>{count} name.</strong> Correct it if it is wrong.",
      "<strong>{count} names.</strong> Correct any that are wrong.",
      this.names.length,
    );
    render(
      html`${this.#readings.length > 1 ? this.#questionView() : nothing}
        <p role="status">${total}</p>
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
      <legend>${say("This list can be read in more than one way. Which is right?")}</legend>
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
              <span class="muted">${counted("{count} name", "{count} names", names.length)}</span>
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
          aria-label=${say("Name {number}", { number: at + 1 })}
          aria-describedby=${note ? `note-${at}` : nothing}
          .value=${live(row.name)}
          @input=${edit}
        />
        <button
          type="button"
          class="button quiet"
          aria-label=${say("Leave out name {number}", { number: at + 1 })}
          @click=${() => this.#change(() => this.#draft.names.splice(at, 1))}
        >
          ${say("Leave out")}
        </button>
      </div>
      ${note ? html`<p id="note-${at}" class="name-note">${note}</p>` : nothing}
    </li>`;
  }

  /** @param {Reading["names"][number]} row */
  #noteOn({ name, shortened_from }) {
    const key = keyOf(name);
    if ([...name.trim()].length > LONGEST_NAME)
      return counted(
        "A name can have up to {count} letter.",
        "A name can have up to {count} letters.",
        LONGEST_NAME,
      );
    if (this.#taken.has(key))
      return say("Your class has this name already. This adds another pupil.");
    if (this.names.filter((other) => keyOf(other) === key).length > 1)
      return say("Two pupils have this name. Add a letter to tell their cards apart.");
    return (
      shortened_from &&
      sayView("Shortened from {name}.", { name: html`<bdi>${shortened_from}</bdi>` })
    );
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
        ${say("This is a pupil")}
      </button>
    </li>`;
  }
}
