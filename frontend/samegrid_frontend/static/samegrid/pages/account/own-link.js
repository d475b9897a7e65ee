/** Making, keeping and turning off a guest's private link. */
import { send } from "../../shell/net/api.js";
import { download } from "../../shell/net/download.js";
import { say } from "../../shell/say.js";
import { onPressOfAny } from "../../shell/ui/buttons.js";
import { ask } from "../../shell/ui/dialogs.js";
import { find, setText } from "../../shell/ui/dom.js";
import { copy } from "../../shell/ui/share.js";

const OLD_LINK_ENDS = say(
  "The link and code that you saved stop working. Devices that used them stay.",
);

/** @param {"POST" | "DELETE"} method */
async function changeLink(method) {
  await send(method, "account/link");
  location.reload();
}

onPressOfAny("#make", () => changeLink("POST"));

onPressOfAny("#renew", async () => {
  const question = {
    title: say("Make a new link?"),
    text: OLD_LINK_ENDS,
    confirm: say("Make a new link"),
  };
  if (await ask(question)) await changeLink("POST");
});

onPressOfAny("#revoke", async () => {
  const question = {
    title: say("Turn the link off?"),
    text: OLD_LINK_ENDS,
    confirm: say("Turn off"),
  };
  if (await ask(question)) await changeLink("DELETE");
});

const link = document.querySelector("#link")?.textContent;
if (link) {
  const note = `${say("Your private link to Samegrid. Keep it to yourself.")}\n\n${link}\n`;
  onPressOfAny("#save", () => download("note", { name: "private-link", text: note }));
  onPressOfAny("#copy", async () =>
    setText(find("#copied"), (await copy(link)) ? say("Copied.") : ""),
  );
}
