/** Making and revoking API tokens. */
import { send } from "../../shell/net/api.js";
import { actionButton, onPressOfAny, onSubmit } from "../../shell/ui/buttons.js";
import { ask, showSheet } from "../../shell/ui/dialogs.js";
import { el, find, setText } from "../../shell/ui/dom.js";
import { copy } from "../../shell/ui/share.js";

/** @param {string} token */
function showToken(token) {
  const status = el("p", { class: "muted", role: "status" });
  const run = async () => setText(status, (await copy(token)) ? "Token copied." : "");
  const sheet = showSheet(
    "Your new token",
    el("p", {}, "It is shown only this once. Keep it as you would a password."),
    el("p", { class: "secret long", translate: "no" }, token),
    el("p", { class: "muted" }, "Send it in the header Authorization: Bearer TOKEN."),
    actionButton({ label: "Copy token", run, primary: true }),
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
    const text = `Any program that uses “${dataset.name}” will be locked out.`;
    if (!(await ask({ title: "Revoke this token?", text, confirm: "Revoke" }))) return;
    await send("DELETE", `tokens/${dataset.revoke}`);
    location.reload();
  });
}
