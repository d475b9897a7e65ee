/** A new password, by recovery code or mailed link. */
import { tellOtherTabs } from "../shell/identity.js";
import { send } from "../shell/net/api.js";
import { say } from "../shell/say.js";
import { onSubmit } from "../shell/ui/buttons.js";
import { fieldsOf, find, setText } from "../shell/ui/dom.js";
import { pageAfterSigningIn } from "./account/entering.js";
import { showRecoveryCode } from "./account/recovery-code.js";

onSubmit(find("#reset"), async (data) => {
  const { username, code, new_password: password } = fieldsOf(data);
  const account = await send("POST", "account/reset", { username, code, password });
  tellOtherTabs();
  showRecoveryCode(account, pageAfterSigningIn(account, "/account"));
});

const mailing = document.querySelector("#reset-mail");
if (mailing instanceof HTMLFormElement) {
  onSubmit(mailing, async (data) => {
    const status = find("[role=status]", mailing);
    setText(status, "");
    await send("POST", "account/reset-mail", { username: fieldsOf(data).username });
    setText(status, say("If that account has an e-mail address, a link is on its way."));
  });
}
