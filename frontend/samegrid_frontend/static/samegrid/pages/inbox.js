/** The inbox. What it shows is read, and stays marked as new until the page is left. */
import { api, currentPlayer, unlessRefused } from "../shell/net/api.js";
import { pageConnection } from "../shell/net/connection.js";
import { find, pageData } from "../shell/ui/dom.js";
import { html, render, repeat } from "../shell/ui/view.js";
import { itemRow } from "./friends/items.js";

/** @typedef {import("../shell/net/types.js").Schemas["InboxJson"]} Inbox */

/** @type {Set<string>} */
const fresh = new Set();
/** @type {Inbox} */
let inbox = pageData("page");

function draw() {
  const unread = inbox.items.filter(({ read }) => !read).map(({ id }) => id);
  for (const id of unread) fresh.add(id);
  const rows = repeat(
    inbox.items,
    ({ id }) => id,
    (item) => itemRow(item, { isNew: fresh.has(item.id), dated: true }),
  );
  render(html`${rows}`, find("#items"));
  find("#no-items").hidden = inbox.items.length > 0;
  // Once all that is listed is read, what is too old to be listed is too.
  const asked = unread.length ? { ids: unread } : {};
  if (inbox.unread && !document.hidden) unlessRefused(api("POST", "inbox/read", asked));
}

draw();
document.addEventListener("visibilitychange", draw);
if (currentPlayer()) {
  pageConnection().on("inbox", (latest) => {
    inbox = latest;
    draw();
  });
}
