/** Making and revoking API tokens. */
import { send } from "../../shell/net/api.js";
import { say } from "../../shell/say.js";
import { actionButton, onPressOfAny, onSubmit } from "../../shell/ui/buttons.js";
import { ask, showSheet } from "../../shell/ui/dialogs.js";
import { el, find, setText } from "../../shell/ui/dom.js";
import { copy } from "../../shell/ui/share.js";

const HEADER = "Authorization: Bearer TOKEN";

/** @param {string} token */
function showToken(token) {
  const status = el("p", { class: "muted", role: "status" });
  const run = async () => setText(status, (await copy(token)) ? say("Token copied.") : "");
  const sheet = showSheet(
    say("Your new token"),
    el("p", {}, say("It is shown only this once. Keep it as you would a password.")),
    el("p", { class: "secret long", translate: "no", dir: "ltr" }, token),
    el("p", { class: "muted" }, say("Send it in the header {header}.", { header: HEADER })),
    actionButton({ label: say("Copy token"), run, primary: true }),
    status,
  );
  sheet.addEventListener("close", () => location.reload());
}

export function setUpTokens() {
  const form = /** @type {HTMLFormElement} */ (find("#new-token"));
  onSubmit(form, async (data) => {
    showToken((await send("POST", "tokens", { label: String(data.get("label")) })).token);
    form.reset();
  });

  onPressOfAny("[data-revoke]", async ({ dataset }) => {
    const text = say("Any program that uses “{token}” will be locked out.", {
      token: dataset.name ?? "",
    });
    if (!(await ask({ title: say("Revoke this token?"), text, confirm: say("Revoke") }))) return;
    await send("DELETE", `tokens/${dataset.revoke}`);
    location.reload();
  });
}
