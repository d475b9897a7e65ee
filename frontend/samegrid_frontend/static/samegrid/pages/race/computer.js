/** A race against the computer has no lobby. This shows only if its start has failed. */
import { say } from "../../shell/say.js";
import { pressed } from "../../shell/ui/buttons.js";
import { html, render } from "../../shell/ui/view.js";
import { puzzleName } from "./page.js";

/** @import {Room} from "./room.js" */

/**
 * @param {Room} room
 * @returns {(section: HTMLElement) => void}
 */
export function computerLobby(room) {
  const start = pressed(() => room.request("POST", "/join"));
  const view = () => html`
    <p class="kicker">${puzzleName()}</p>
    <h1 tabindex="-1">${say("Race the computer")}</h1>
    <p class="lead">${say("This race has not started yet.")}</p>
    <div class="actions" ?hidden=${!room.me}>
      <button type="button" class="button primary" @click=${start}>${say("Start race")}</button>
    </div>
  `;
  return (section) => render(view(), section);
}
