/** The organiser's dialog for hiding a name, and for removing and readmitting a player. */
import { say } from "../../shell/say.js";
import { pressed } from "../../shell/ui/buttons.js";
import { ask } from "../../shell/ui/dialogs.js";
import { find } from "../../shell/ui/dom.js";
import { emblem } from "../../shell/ui/emblem.js";
import { html, render, repeat } from "../../shell/ui/view.js";
import { pagerView } from "./pieces.js";

/**
 * @import {Player} from "../../shell/net/types.js"
 * @import {Action} from "../../shell/ui/buttons.js"
 * @import {LiveTournament} from "./live.js"
 */

/**
 * @param {LiveTournament} live
 * @param {Player} player
 */
async function remove(live, player) {
  const question = {
    title: say("Remove {name}?", { name: live.nameOf(player) }),
    text: say("They lose their place and cannot join again, unless you let them back in."),
    confirm: say("Remove"),
  };
  if (await ask(question)) await live.request("remove", { player: player.id });
}

/**
 * @param {LiveTournament} live
 * @param {{player: Player, actions: Action[]}} managed
 */
const rowView = (live, { player, actions }) =>
  html`<li>
    ${emblem(player)}<bdi id="managed-${player.id}">${live.nameOf(player)}</bdi>
    ${actions.map(
      ({ label, run }) =>
        html`<button
          type="button"
          class="button quiet"
          aria-describedby="managed-${player.id}"
          data-meaning=${label}
          @click=${pressed(run)}
        >
          ${label}
        </button>`,
    )}
  </li>`;

/** @param {LiveTournament} live */
function managingView(live) {
  const { organiser, removed_players } = live.tournament;
  const placed = live.rows
    .filter(({ player }) => player.id !== organiser.id && player.id !== live.me?.player.id)
    // Not by place, or a row could move from under the finger.
    .sort((a, b) => live.nameOf(a.player).localeCompare(live.nameOf(b.player)))
    .map(({ player, name_hidden }) => {
      const toggle = () => live.request("hide-name", { player: player.id, hidden: !name_hidden });
      const actions = [
        { label: name_hidden ? say("Show name") : say("Hide name"), run: toggle },
        { label: say("Remove"), run: () => remove(live, player) },
      ];
      return { player, actions };
    });
  const removed = removed_players.map((player) => ({
    player,
    actions: [
      { label: say("Let back in"), run: () => live.request("readmit", { player: player.id }) },
    ],
  }));
  const everyone = [...placed, ...removed];
  return html`
    <ul class="rows">
      ${repeat(
        everyone,
        ({ player }) => player.id,
        (managed) => rowView(live, managed),
      )}
    </ul>
    <p class="empty" ?hidden=${everyone.length > 0}>${say("Nobody else has joined yet.")}</p>
    ${pagerView(live)}
  `;
}

/** @param {LiveTournament} live */
export function setUpManaging(live) {
  /** @type {HTMLDialogElement} */
  const dialog = find("#manage");
  const draw = () => render(managingView(live), find(".slot", dialog));
  dialog.addEventListener("opening", draw);
  live.on("change", () => dialog.open && draw());
}
