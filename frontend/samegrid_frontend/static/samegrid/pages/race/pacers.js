/** A host's way to add computer rivals to the lobby, and to take them out. */
import { pressed } from "../../shell/ui/buttons.js";
import { find } from "../../shell/ui/dom.js";
import { html, nothing } from "../../shell/ui/view.js";

/**
 * @import {Player} from "../../shell/net/types.js"
 * @import {Room} from "./room.js"
 */

const LEVELS = ["beginner", "learner", "steady", "strong", "champion"];
const FIRST_OFFERED = 2;

/** @param {Room} room */
export function addPacerView(room) {
  if (!room.hosting) return nothing;
  const add = pressed(() => {
    /** @type {HTMLSelectElement} */
    const choice = find("#pacer-level");
    return room.request("POST", "/pacers", { level: Number(choice.value) });
  });
  const options = LEVELS.map(
    (word, at) =>
      html`<option value=${at + 1} ?selected=${at + 1 === FIRST_OFFERED}>
        Level ${at + 1}: ${word}
      </option>`,
  );
  return html`<div class="field-row" ?hidden=${!room.race.room_for_a_pacer}>
    <label class="field">
      Add a computer rival
      <select id="pacer-level">
        ${options}
      </select>
    </label>
    <button type="button" class="button" @click=${add}>Add</button>
  </div>`;
}

/**
 * @param {Room} room
 * @param {Player} pacer
 */
export function removePacerButton(room, pacer) {
  if (!room.hosting) return nothing;
  const remove = pressed(async () => {
    await room.request("POST", "/remove", { player: pacer.id });
    find("#pacer-level").focus({ preventScroll: true });
  });
  const label = `Remove ${room.nameOf(pacer)}`;
  return html`<button type="button" class="button quiet" aria-label=${label} @click=${remove}>
    Remove
  </button>`;
}
