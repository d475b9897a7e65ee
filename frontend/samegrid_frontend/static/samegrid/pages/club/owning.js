/** What only a club's owner can do, apart from setting a puzzle. */
import { api } from "../../shell/net/api.js";
import { onPress, onPressOfAny, onSubmit } from "../../shell/ui/buttons.js";
import { ask } from "../../shell/ui/dialogs.js";
import { find, setText } from "../../shell/ui/dom.js";
import { announce } from "../../shell/ui/messages.js";
import { copy, share } from "../../shell/ui/share.js";
import { goToClubs, live } from "./following.js";

/**
 * @param {`clubs/${string}`} route
 * @param {string} link
 */
export function setUpOwning(route, link) {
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

  onPressOfAny("[data-remove]", async (button) => {
    const { dataset } = button;
    const text = `“${dataset.name}” leaves the club and its results. To keep them out, renew the link.`;
    if (!(await ask({ title: "Remove this member?", text, confirm: "Remove" }))) return;
    await api("DELETE", `${route}/members/${dataset.remove}`);
    button.closest("li")?.remove();
    live.refresh();
    find("#members-title").focus({ preventScroll: true });
    announce("Member removed.");
  });

  onPressOfAny("[data-withdraw]", async ({ dataset }) => {
    const text = `${dataset.name} leaves this page and the export. Members keep their own times.`;
    if (!(await ask({ title: "Withdraw this puzzle?", text, confirm: "Withdraw" }))) return;
    await api("DELETE", `${route}/charts/${dataset.withdraw}`);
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
