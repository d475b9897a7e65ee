/** The ways to pass on a day's result or a weekly table. */
import { say } from "../../shell/say.js";
import { pressed } from "../../shell/ui/buttons.js";
import { notice } from "../../shell/ui/messages.js";
import { copy, share } from "../../shell/ui/share.js";
import { sharedLink } from "../../shell/ui/shared-links.js";
import { html } from "../../shell/ui/view.js";

/** @typedef {import("../../shell/net/types.js").Schemas["ShareableJson"]} Share */

/** @param {boolean} copied */
const confirm = (copied) => copied && notice(say("Copied. Paste it in a chat."));

/**
 * @param {Share} shared
 * @param {{label: string, primary?: boolean}} button
 */
export function shareView({ text, url, card_path }, { label, primary }) {
  const shareIt = async () => confirm(await share(`${text}\n`, sharedLink(url)));
  const copyIt = async () => confirm(await copy(`${text}\n${sharedLink(url)}`));
  return html`<div class="links passing-on">
    <button type="button" class=${primary ? "button primary" : ""} @click=${pressed(shareIt)}>
      ${label}
    </button>
    <button type="button" @click=${pressed(copyIt)}>${say("Copy text")}</button>
    <a href=${sharedLink(`${card_path}?download=1`)} download>${say("Download card")}</a>
  </div>`;
}
