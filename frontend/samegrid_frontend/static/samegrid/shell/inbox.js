/** The unread count and invitations, on every page of a player. */
import { knownPlayer } from "./net/api.js";
import { pageConnection } from "./net/connection.js";
import { loadPart } from "./net/parts.js";
import { counted } from "./say.js";
import { showingRefusal } from "./ui/buttons.js";
import { find } from "./ui/dom.js";

/** @type {Promise<typeof import("./invitation.js")> | undefined} */
let banner;

/** @param {import("./net/types.js").Schemas["InboxJson"]} inbox */
function show({ items, unread }) {
  const bell = find("#bell");
  bell.hidden = !unread;
  bell.setAttribute("aria-label", counted("Inbox, {count} new", "Inbox, {count} new", unread));
  find("b", bell).textContent = unread > 99 ? "99+" : `${unread}`;
  const invitation = items.find(
    ({ kind, read, race }) =>
      kind === "race_invite" && !read && !location.pathname.startsWith(`/r/${race}`),
  );
  if (invitation) banner ??= loadPart(import("./invitation.js"), "invitation.css");
  showingRefusal(async () => (await banner)?.showInvitation(invitation));
}

export async function followInbox() {
  await knownPlayer;
  pageConnection().on("inbox", show);
  pageConnection().keepWatching("inbox");
}
