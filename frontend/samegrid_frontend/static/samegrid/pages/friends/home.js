/** The top of the home page: what waits for a player, and their friends. */
import { send } from "../../shell/net/api.js";
import { pageConnection } from "../../shell/net/connection.js";
import { counted, say } from "../../shell/say.js";
import { find, pageData } from "../../shell/ui/dom.js";
import { html, nothing, render, repeat } from "../../shell/ui/view.js";
import { followFriends } from "./following.js";
import { itemRow } from "./items.js";
import { friendRow } from "./rows.js";

/** @typedef {import("../../shell/net/types.js").Schemas["HomeFriendsJson"]} Panel */

const place = find("#home-friends");

/** @param {Panel} panel */
const waitingView = ({ waiting }) =>
  html`<section aria-labelledby="waiting-title">
    <h2 id="waiting-title" class="section-title">${say("Waiting for you")}</h2>
    <ul class="people-rows">
      ${repeat(
        waiting,
        ({ id }) => id,
        (item) => itemRow(item),
      )}
    </ul>
  </section>`;

/** @param {Panel} panel */
const friendsView = ({ rows, total, game }) =>
  html`<section aria-labelledby="friends-title">
    <h2 id="friends-title" class="section-title">${say("Friends")}</h2>
    <ul class="people-rows">
      ${repeat(
        rows,
        ({ player }) => player.id,
        (row) => friendRow(row, game),
      )}
    </ul>
    <div class="links">
      <a href="/friends"
        >${total > rows.length ? counted("All {count} friend", "All {count} friends", total) : say("Add a friend")}</a
      >
      <a href="/week">${say("This week")}</a>
    </div>
  </section>`;

/** @param {Panel} panel */
function draw(panel) {
  place.hidden = !panel.waiting.length && !panel.total;
  const waiting = panel.waiting.length ? waitingView(panel) : nothing;
  render([waiting, panel.total ? friendsView(panel) : nothing], place);
}

const read = () => send("GET", "panels/home-friends");
const panel = followFriends({ first: pageData("friends"), read, draw });
pageConnection().on("inbox", () => panel.refresh());
