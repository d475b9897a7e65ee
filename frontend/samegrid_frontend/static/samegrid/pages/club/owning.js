/** What only a club's owner can do, apart from setting a puzzle. */
import { api } from "../../shell/net/api.js";
import { onPress, onSubmit } from "../../shell/ui/buttons.js";
import { ask } from "../../shell/ui/dialogs.js";
import { find, setText } from "../../shell/ui/dom.js";
import { announce } from "../../shell/ui/messages.js";
import { copy, share } from "../../shell/ui/share.js";

/**
 * @import {ListedPlayer} from "../people/names.js"
 * @import {Task} from "./tasks.js"
 */

/**
 * @param {`clubs/${string}`} route
 * @param {ListedPlayer} member
 * @param {() => Promise<void>} redraw
 */
export async function removeMember(route, { id, name }, redraw) {
  const text = `“${name}” leaves the club and its results. To keep them out, renew the link.`;
  if (!(await ask({ title: "Remove this member?", text, confirm: "Remove" }))) return;
  await api("DELETE", `${route}/members/${id}`);
  await redraw();
  find("#members-title").focus({ preventScroll: true });
  announce("Member removed.");
}

/**
 * @param {`clubs/${string}`} route
 * @param {Task} task
 */
export async function withdrawTask(route, { id, puzzle }) {
  const text = `${puzzle} leaves this page and the export. Members keep their own times.`;
  if (!(await ask({ title: "Withdraw this puzzle?", text, confirm: "Withdraw" }))) return;
  await api("DELETE", `${route}/charts/${id}`);
  location.reload();
}

/**
 * @param {`clubs/${string}`} route
 * @param {string} link
 * @param {() => void} goToClubs
 */
export function setUpOwning(route, link, goToClubs) {
  const sayIfCopied = (/** @type {boolean} */ done) =>
    setText(find("#copied"), done ? "Link copied." : "");
  onPress(find("#copy"), () => copy(link).then(sayIfCopied));
  onPress(find("#share"), () =>
    share(`Join ${find("h1").textContent} on Samegrid.`, link).then(sayIfCopied),
  );

  onPress(find("#renew"), async () => {
    const text = "The present link and QR code stop working. Those who have joined stay.";
    if (!(await ask({ title: "Renew the link?", text, confirm: "Renew" }))) return;
    await api("POST", `${route}/invite`);
    location.reload();
  });

  onSubmit(find("#renaming form"), async (data) => {
    await api("PATCH", route, { name: String(data.get("name")) });
    location.reload();
  });

  onPress(find("#delete"), async () => {
    const text = "Its member list and set puzzles go for good. Everyone keeps their own times.";
    if (!(await ask({ title: "Delete this club?", text, confirm: "Delete" }))) return;
    await api("DELETE", route);
    goToClubs();
  });
}
