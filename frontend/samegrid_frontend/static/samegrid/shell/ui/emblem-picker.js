/** The sheet in which a player chooses their emblem. Each choice is saved as it is made. */
import { api } from "../net/api.js";
import { say } from "../say.js";
import { showingRefusal } from "./buttons.js";
import { showSheet } from "./dialogs.js";
import { el, fieldsOf, setAttributes } from "./dom.js";
import { emblem } from "./emblem.js";
import { html, render } from "./view.js";

/** @typedef {import("../net/types.js").Schemas["NewEmblem"]} Choice */

/** @type {{shape: Record<Choice["shape"], string>, colour: Record<Choice["colour"], string>}} */
const NAMES = {
  shape: {
    star: say("emblem::Star"),
    moon: say("emblem::Moon"),
    sun: say("emblem::Sun"),
    bolt: say("emblem::Bolt"),
    heart: say("emblem::Heart"),
    drop: say("emblem::Drop"),
    leaf: say("emblem::Leaf"),
    crown: say("emblem::Crown"),
    mountain: say("emblem::Mountain"),
    flower: say("emblem::Flower"),
    fish: say("emblem::Fish"),
    cat: say("emblem::Cat"),
    key: say("emblem::Key"),
    flag: say("emblem::Flag"),
    tree: say("emblem::Tree"),
    boat: say("emblem::Boat"),
  },
  colour: {
    red: say("emblem::Red"),
    orange: say("emblem::Orange"),
    gold: say("emblem::Gold"),
    green: say("emblem::Green"),
    teal: say("emblem::Teal"),
    blue: say("emblem::Blue"),
    violet: say("emblem::Violet"),
    pink: say("emblem::Pink"),
  },
};

/**
 * @param {Choice} chosen
 * @param {"shape" | "colour"} part
 * @param {string} legend
 */
function choices(chosen, part, legend) {
  const options = Object.entries(NAMES[part]).map(
    ([value, name]) =>
      html`<label>
        <input type="radio" name=${part} value=${value} ?checked=${value === chosen[part]} />
        ${emblem({ emblem: { ...chosen, [part]: value } })}
        <span class=${part === "shape" ? "unseen" : "muted"}>${name}</span>
      </label>`,
  );
  return html`<fieldset class="field">
    <legend>${legend}</legend>
    <div class="emblem-choices" data-part=${part}>${options}</div>
  </fieldset>`;
}

export async function pickEmblem() {
  const me = await api("GET", "me");
  const form = el("form", { class: "stack" });
  const error = el("p", { class: "error", role: "alert" });
  /** @param {Choice} chosen */
  function draw(chosen) {
    const view = html`<p class="emblem-preview">
        ${emblem({ emblem: chosen })}<bdi>${me.name}</bdi>
      </p>
      ${choices(chosen, "shape", say("Shape"))} ${choices(chosen, "colour", say("Colour"))} ${error}`;
    render(view, form);
  }
  /** @param {Choice} chosen */
  async function save(chosen) {
    await api("POST", "me/emblem", chosen);
    for (const shown of document.querySelectorAll("[data-own-emblem] .emblem")) {
      setAttributes(shown, { "data-shape": chosen.shape, "data-colour": chosen.colour });
    }
  }
  let saving = Promise.resolve();
  form.addEventListener("change", () => {
    const chosen = /** @type {Choice} */ (fieldsOf(new FormData(form)));
    draw(chosen);
    // In turn, so that the last choice is the one that stays.
    saving = saving.then(() => showingRefusal(() => save(chosen), error));
  });
  draw(/** @type {Choice} */ (me.emblem));
  showSheet(say("Your emblem"), form);
}
