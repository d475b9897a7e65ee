/** Keeps a club's page current, for its owner and its members alike. */
import { Connection } from "../../shell/net/connection.js";
import { LiveParts } from "../../shell/net/live-parts.js";
import { find } from "../../shell/ui/dom.js";
import { showLocalTimes } from "../../shell/ui/local-times.js";
import { announce } from "../../shell/ui/messages.js";

const following = new AbortController();
export const live = new LiveParts(document, location.href, new Connection(), following.signal);

/** For one who has ended their own membership, and needs no news of it. */
export function goToClubs() {
  following.abort();
  location.replace("/clubs");
}

/** @param {Document} page */
const invitationIn = (page) => page.getElementById("link")?.textContent;
const taskNames = () => [...document.querySelectorAll(".task h3")];

let known = new Set(taskNames().map(({ id }) => id));

live.on("fetched", (/** @type {Document} */ page) => {
  // A new owner, or a new link, changes the controls and not only the lists.
  if (invitationIn(page) !== invitationIn(document)) return location.reload();
  document.title = page.title;
  showLocalTimes();
  const names = taskNames();
  const added = names.find(({ id }) => !known.has(id));
  if (added) announce(`New in ${find("h1").textContent}: ${added.textContent}.`);
  known = new Set(names.map(({ id }) => id));
});
live.on("gone", () => location.reload());
showLocalTimes();
