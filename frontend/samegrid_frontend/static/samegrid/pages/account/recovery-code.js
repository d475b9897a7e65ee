/** The screen that shows a recovery code, the one time that it can be read. */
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
  const note =
    `Samegrid recovery code\n\nUser name: ${username}\nCode: ${code}\n\n` +
    `Use it at ${location.origin}/account/reset\n`;
  const file = URL.createObjectURL(new Blob([note], { type: "text/plain;charset=utf-8" }));
  find("[download]", screen).setAttribute("href", file);
  setText(find(".secret", screen), code);
  onPress(find("#copy-code"), async () => {
    setText(find("[role=status]", screen), (await copy(code)) ? "Code copied." : "");
  });
  onPress(find("#code-saved"), () => location.replace(next));

  // A form that leaves the page is what makes a password manager offer to save.
  find("main").replaceChildren(screen);
  screen.hidden = false;
  scrollTo(0, 0);
  find("h1", screen).focus();
}
