/** On a challenge's result: the running tally, and the way to go on without links. */
import { say } from "../../shell/say.js";
import { el } from "../../shell/ui/dom.js";
import { nameWithEmblem } from "../../shell/ui/emblem.js";
import { html, nothing, render } from "../../shell/ui/view.js";
import { friendButton } from "./asking.js";
import { followFriends, readFriends } from "./following.js";
import { tallyInWords } from "./tally.js";

/** @import {Friends, Schemas} from "../../shell/net/types.js" */

/**
 * @param {Schemas["RivalryJson"]} rivalry
 * @param {AbortSignal} [signal]
 */
export function rivalryNode({ rival, tally, are_friends }, signal) {
  const root = el("ul", { class: "people-rows rivalry", "aria-label": say("Head to head") });
  /** @param {Friends} [lists] */
  const draw = (lists) => {
    const view = html`<li>
      <div>
        ${nameWithEmblem(rival)}
        <strong>${tallyInWords(tally)}</strong>
      </div>
      ${lists ? friendButton(lists, rival, () => panel?.readNow()) : nothing}
    </li>`;
    render(view, root);
  };
  draw();
  const panel = are_friends ? null : followFriends({ read: readFriends, draw, signal });
  return root;
}
