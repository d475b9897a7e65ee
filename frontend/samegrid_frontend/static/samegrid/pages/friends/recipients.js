/** Friends to send one thing to, each with a button that then says that it has gone. */
import { say } from "../../shell/say.js";
import { pressed } from "../../shell/ui/buttons.js";
import { html, nothing, repeat } from "../../shell/ui/view.js";
import { nameView } from "../people/names.js";

/**
 * @typedef {import("../../shell/net/types.js").Schemas["RecipientJson"]} Recipient
 * @typedef {{label: string, done: string, run: (id: string) => unknown}} Sending
 */

/**
 * @param {string} id
 * @param {unknown} name
 * @param {boolean} hasIt
 * @param {Sending} sending
 */
export const recipientRow = (id, name, hasIt, { label, done, run }) =>
  html`<li>
    <div id="recipient-${id}">${name}</div>
    <button
      type="button"
      class="button"
      aria-describedby="recipient-${id}"
      aria-disabled=${hasIt}
      @click=${pressed(() => hasIt || run(id))}
    >
      ${hasIt ? done : label}
    </button>
  </li>`;

/**
 * @param {Recipient[]} friends
 * @param {Sending} sending
 */
export const recipientRows = (friends, sending) =>
  repeat(
    friends,
    ({ player }) => player.id,
    ({ player, online, has_it }) => {
      const here = online ? html`<span class="here">${say("Here now")}</span>` : nothing;
      const name = html`<span>${nameView(player)}</span>${here}`;
      return recipientRow(player.id, name, has_it, sending);
    },
  );
