/** Sends a finish or a Rush to chosen friends, with no link to copy. */
import { api, send, unlessRefused } from "../../shell/net/api.js";
import { say } from "../../shell/say.js";
import { showingRefusal } from "../../shell/ui/buttons.js";
import { el } from "../../shell/ui/dom.js";
import { html, nothing, render } from "../../shell/ui/view.js";
import { recipientRows } from "./recipients.js";

const UNFOLDED = 4;

/**
 * A node that stays empty for a player with no friends.
 * @param {string} subject What is sent, as a query for the panel of recipients.
 * @param {(player: string) => Promise<unknown>} sendTo
 */
export function friendsToSendTo(subject, sendTo) {
  const root = el("div", { class: "slot" });
  showingRefusal(async () => {
    const panel = await unlessRefused(send("GET", `panels/recipients?${subject}`));
    if (!panel?.friends.length) return;
    const { friends } = panel;
    /** @param {string} player */
    const run = async (player) => {
      await sendTo(player);
      for (const friend of friends) friend.has_it ||= friend.player.id === player;
      draw();
    };
    /** @param {typeof friends} some */
    const list = (some) =>
      html`<ul class="people-rows">
        ${recipientRows(some, { label: say("verb::Challenge"), done: say("Sent"), run })}
      </ul>`;
    const draw = () => {
      const rest = friends.slice(UNFOLDED);
      const folded = html`<details>
        <summary>${say("More friends")}</summary>
        ${list(rest)}
      </details>`;
      render(
        html`<div>${list(friends.slice(0, UNFOLDED))}${rest.length ? folded : nothing}</div>`,
        root,
      );
    };
    draw();
  });
  return root;
}

/**
 * @param {string} attempt
 * @param {() => Promise<{code: string}>} link Makes the challenge, if need be.
 */
export const friendsToChallenge = (attempt, link) =>
  friendsToSendTo(`attempt=${attempt}`, async (player) =>
    api("POST", `challenges/${(await link()).code}/send`, { player }),
  );
