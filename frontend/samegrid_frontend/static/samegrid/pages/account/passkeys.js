/** The account page's passkeys. The server leaves out what its address does not allow. */
import { send } from "../../shell/net/api.js";
import { onPressOfAny } from "../../shell/ui/buttons.js";
import { showDialog } from "../../shell/ui/dialogs.js";
import { find, setText } from "../../shell/ui/dom.js";
import { answerWithPasskey, browserHasPasskeys } from "./passkey-device.js";

/**
 * The part of a body that says who is asking. Only a form that offers a passkey lets the password
 * be empty, and a guest's form has no such field.
 * @param {string | undefined} password
 */
export async function confirmation(password) {
  if (password !== "") return { password };
  return { passkey: await answerWithPasskey(await send("POST", "account/challenge")) };
}

export function setUpPasskeys() {
  onPressOfAny("[data-remove-passkey]", ({ dataset }) => {
    const dialog = find("#removing-passkey");
    setText(find("bdi", dialog), dataset.name ?? "");
    find("[name=passkey_id]", dialog).setAttribute("value", dataset.removePasskey ?? "");
    showDialog(dialog.id);
  });

  if (!browserHasPasskeys()) return;
  for (const offer of document.querySelectorAll("[data-passkey-offer]")) {
    offer.removeAttribute("hidden");
  }
  for (const field of document.querySelectorAll("[data-or-passkey]")) {
    field.removeAttribute("required");
  }
}
