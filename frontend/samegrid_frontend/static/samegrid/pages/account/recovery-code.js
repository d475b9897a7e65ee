/** The screen that shows a recovery code, the one time that it can be read. */
import { download } from "../../shell/net/download.js";
import { say } from "../../shell/say.js";
import { onPress } from "../../shell/ui/buttons.js";
import { find, setText } from "../../shell/ui/dom.js";
import { copy } from "../../shell/ui/share.js";

/** @import {Schemas} from "../../shell/net/types.js" */

/**
 * @param {Schemas["AccountWithCode"]} account
 * @param {string} next The page to go on to.
 */
export function showRecoveryCode({ username, recovery_code: code }, next) {
  const screen = find("#recovery");
  // The values stand alone, so that one which is copied brings no mark of direction with it.
  const note = [
    say("Samegrid recovery code"),
    `${say("User name")}\n${username}`,
    `${say("Recovery code")}\n${code}`,
    `${say("Use it at this address:")}\n${location.origin}/account/reset\n`,
  ].join("\n\n");
  onPress(find("#save-code"), () => download("note", { name: "recovery-code", text: note }));
  setText(find(".secret", screen), code);
  onPress(find("#copy-code"), async () => {
    setText(find("[role=status]", screen), (await copy(code)) ? say("Code copied.") : "");
  });
  onPress(find("#code-saved"), () => location.replace(next));

  // A form that leaves the page is what makes a password manager offer to save.
  find("main").replaceChildren(screen);
  screen.hidden = false;
  scrollTo(0, 0);
  find("h1", screen).focus();
}
