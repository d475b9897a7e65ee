/** What only a club's owners can do, apart from setting a puzzle. */
import { api } from "../../shell/net/api.js";
import { say } from "../../shell/say.js";
import { actionButton, onPress, onSubmit } from "../../shell/ui/buttons.js";
import { ask, showSheet } from "../../shell/ui/dialogs.js";
import { el, find, setText } from "../../shell/ui/dom.js";
import { announce } from "../../shell/ui/messages.js";
import { copy, share } from "../../shell/ui/share.js";
import { sharedLink } from "../../shell/ui/shared-links.js";

/**
 * @import {Member} from "./members.js"
 * @import {Task} from "./tasks.js"
 */

/**
 * @param {`clubs/${string}`} route
 * @param {Member} member
 * @param {boolean} isMainOwner Only they choose co-owners.
 * @param {() => Promise<void>} redraw
 */
export function manageMember(route, { player: { id, name }, role }, isMainOwner, redraw) {
  /** @type {(label: string, done: string, change: () => Promise<unknown>) => HTMLElement} */
  const choice = (label, done, change) =>
    actionButton({
      label,
      async run() {
        await change();
        sheet.close();
        await redraw();
        find("#members-title").focus({ preventScroll: true });
        announce(done);
      },
    });
  /** @param {boolean} co_owner */
  const setRole = (co_owner) => () => api("PATCH", `${route}/members/${id}`, { co_owner });
  const promoting = [
    el(
      "p",
      {},
      say(
        "A co-owner sets puzzles, runs tournaments, sees all results, and looks after members and pupils.",
      ),
    ),
    role === "co_owner"
      ? choice(say("Make a plain member"), say("They are a plain member."), setRole(false))
      : choice(say("Make a co-owner"), say("They are a co-owner."), setRole(true)),
  ];
  const removing = [
    el(
      "p",
      {},
      say(
        "A removed member leaves the club's tables. They cannot join again until you renew the link.",
      ),
    ),
    choice(say("Remove"), say("Member removed."), () => api("DELETE", `${route}/members/${id}`)),
  ];
  const parts = [...(isMainOwner ? promoting : []), ...(role === "member" ? removing : [])];
  const sheet = showSheet(name, el("div", { class: "stack" }, ...parts));
}

/**
 * @param {`clubs/${string}`} route
 * @param {Task} task
 */
export async function withdrawTask(route, { id, title, puzzle }) {
  const text = say("{puzzle} leaves this page and the spreadsheet. Members keep their own times.", {
    puzzle: title || puzzle,
  });
  if (!(await ask({ title: say("Withdraw this puzzle?"), text, confirm: say("Withdraw") }))) return;
  await api("DELETE", `${route}/charts/${id}`);
  location.reload();
}

/**
 * @param {`clubs/${string}`} route
 * @param {string} invitation
 * @param {() => void} goToClubs
 */
export function setUpOwning(route, invitation, goToClubs) {
  const link = sharedLink(invitation);
  const sayIfCopied = (/** @type {boolean} */ done) =>
    setText(find("#copied"), done ? say("Link copied.") : "");
  onPress(find("#copy"), () => copy(link).then(sayIfCopied));
  onPress(find("#share"), () =>
    share(say("Join {club} on Samegrid.", { club: find("h1").textContent ?? "" }), link).then(
      sayIfCopied,
    ),
  );

  onPress(find("#renew"), async () => {
    const text = say(
      "The present link, QR code and join code stop working. Those who have joined stay.",
    );
    if (!(await ask({ title: say("Renew the link?"), text, confirm: say("Renew") }))) return;
    await api("POST", `${route}/invite`);
    location.reload();
  });

  onPress(find("#renew-code"), async () => {
    const text = say("The present join code stops working. The link and the QR code stay.");
    if (!(await ask({ title: say("Renew the code?"), text, confirm: say("Renew") }))) return;
    await api("POST", `${route}/code`);
    location.reload();
  });

  onSubmit(find("#renaming form"), async (data) => {
    await api("PATCH", route, { name: String(data.get("name")) });
    location.reload();
  });

  onPress(find("#delete"), async () => {
    const text = say(
      "Its member list and set puzzles go for good. Pupils with cards are deleted, with all " +
        "their results. Other members keep their own times.",
    );
    if (!(await ask({ title: say("Delete this club?"), text, confirm: say("Delete") }))) return;
    await api("DELETE", route);
    goToClubs();
  });
}
