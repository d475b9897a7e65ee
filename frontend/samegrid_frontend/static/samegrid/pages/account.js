/** The account page. The server draws only the forms that suit the visitor. */
import { goAsSomeoneElse, tellOtherTabs } from "../shell/identity.js";
import { api, playAs, send } from "../shell/net/api.js";
import { giveGuestSavesTo, saves } from "../shell/play/saves.js";
import { silenceBrowser } from "../shell/push.js";
import { say } from "../shell/say.js";
import { onPressOfAny, onSubmit } from "../shell/ui/buttons.js";
import { openDialog } from "../shell/ui/dialogs.js";
import { fieldsOf, pageData } from "../shell/ui/dom.js";
import { showLocalTimes } from "../shell/ui/local-times.js";
import { notice } from "../shell/ui/messages.js";
import { pageAfterSigningIn } from "./account/entering.js";
import { answerWithPasskey, makePasskey } from "./account/passkey-device.js";
import { confirmation, setUpPasskeys } from "./account/passkeys.js";
import { showRecoveryCode } from "./account/recovery-code.js";
import { setUpTokens } from "./account/tokens.js";

/** @type {{next: string}} */
const { next } = pageData("page");

/** What a change that loads the page afresh leaves to be said. */
const NEWS = new Map([
  ["?deleted", say("Your record has been deleted.")],
  ["?merged", say("Merged. The guest's times, puzzles and clubs are now yours.")],
  ["?passkey-added", say("Passkey added. Next time, press “Use a passkey” to sign in.")],
  ["?passkey-removed", say("Passkey removed.")],
]);

/** @type {Record<string, (fields: Record<string, string>) => Promise<void>>} */
const FORMS = {
  async "#sign-up"({ username, new_password: password, email, player = "" }) {
    await playAs(String(player).trim());
    const account = await api("POST", "account", { username, password, email });
    giveGuestSavesTo(account.player.id);
    tellOtherTabs();
    showRecoveryCode(account, next);
  },
  async "#sign-in"({ username, password }) {
    const account = await send("POST", "session", { username, password });
    goAsSomeoneElse(pageAfterSigningIn(account, next));
  },
  async "#merge"() {
    giveGuestSavesTo((await send("POST", "account/merge")).player.id);
    goAsSomeoneElse(next === "/account" ? "/account?merged" : next);
  },
  async "#changing-password form"({ password, new_password }) {
    await send("PATCH", "account", { ...(await confirmation(password)), new_password });
    openDialog()?.close();
    notice(say("Password changed. Every other browser has been signed out."));
  },
  async "#changing-email form"({ password, email }) {
    await send("PATCH", "account", { ...(await confirmation(password)), email });
    location.reload();
  },
  async "#renewing-code form"({ password }) {
    const account = await send("POST", "account/recovery-code", await confirmation(password));
    openDialog()?.close();
    showRecoveryCode(account, next);
  },
  async "#adding-passkey form"({ password, label }) {
    const prompt = await send("POST", "account/passkeys/challenge", await confirmation(password));
    await send("POST", "account/passkeys", { ...(await makePasskey(prompt)), label });
    location.replace("/account?passkey-added");
  },
  async "#removing-passkey form"({ password, passkey_id }) {
    await send("POST", `account/passkeys/${passkey_id}/delete`, await confirmation(password));
    location.replace("/account?passkey-removed");
  },
  async "#deleting form"({ password }) {
    await send("POST", "account/delete", await confirmation(password));
    saves.forgetAll();
    goAsSomeoneElse("/account?deleted");
  },
};

for (const [selector, work] of Object.entries(FORMS)) {
  const form = document.querySelector(selector);
  if (!(form instanceof HTMLFormElement)) continue;
  onSubmit(form, (data) => work(fieldsOf(data)));
  // No password is left behind for the device's next user.
  form.closest("dialog")?.addEventListener("close", () => {
    form.reset();
    form.querySelector(".error")?.replaceChildren();
  });
}

onPressOfAny("#passkey-sign-in", async () => {
  const passkey = await answerWithPasskey(await send("POST", "session/challenge"));
  goAsSomeoneElse(pageAfterSigningIn(await send("POST", "session/passkey", { passkey }), next));
});

onPressOfAny("#sign-out", async () => {
  await api("DELETE", "session");
  await silenceBrowser();
  goAsSomeoneElse(next);
});

if (document.querySelector("#tokens")) setUpTokens();
setUpPasskeys();
showLocalTimes();

const news = NEWS.get(location.search);
if (news) {
  notice(news);
  history.replaceState(null, "", "/account");
}
