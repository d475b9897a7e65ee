/** A host's way to add computer rivals to the lobby, and to take them out. */
import { say } from "../../shell/say.js";
import { pressed } from "../../shell/ui/buttons.js";
import { find } from "../../shell/ui/dom.js";
import { html, nothing } from "../../shell/ui/view.js";

/**
 * @import {Player} from "../../shell/net/types.js"
 * @import {Room} from "./room.js"
 */

const LEVELS = [
  say("Level 1: beginner"),
  say("Level 2: learner"),
  say("Level 3: steady"),
  say("Level 4: strong"),
  say("Level 5: champion"),
];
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
    (words, at) =>
      html`<option value=${at + 1} ?selected=${at + 1 === FIRST_OFFERED}>${words}</option>`,
  );
  return html`<div class="field-row" ?hidden=${!room.race.room_for_a_pacer}>
    <label class="field">
      ${say("Add a computer rival")}
      <select id="pacer-level">
        ${options}
      </select>
    </label>
    <button type="button" class="button" @click=${add}>${say("Add")}</button>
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
  const label = say("Remove {name}", { name: room.nameOf(pacer) });
  return html`<button type="button" class="button quiet" aria-label=${label} @click=${remove}>
    ${say("Remove")}
  </button>`;
}
