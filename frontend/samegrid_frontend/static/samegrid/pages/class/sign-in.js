/** A pupil shows their card, by its QR code or by typing its code. */
import { accountId, goAsSomeoneElse, isPupil } from "../../shell/identity.js";
import { send } from "../../shell/net/api.js";
import { pageLeft } from "../../shell/net/navigation.js";
import { onPressOfAny, onSubmit } from "../../shell/ui/buttons.js";
import { find } from "../../shell/ui/dom.js";
import { wipeTraces } from "./traces.js";

const form = /** @type {HTMLFormElement} */ (find("#card"));

/** @param {boolean} asTeamMate */
async function showCard(asTeamMate) {
  const body = { card: form.card.value };
  await (asTeamMate ? send("POST", "session/team", body) : send("POST", "session/card", body));
  form.reset();
  const { clubs } = await send("GET", "clubs");
  goAsSomeoneElse(clubs.length ? `/clubs/${clubs[0].id}` : "/");
  await pageLeft();
}

/** The key leaves the address at once, so that Back cannot sign its pupil in again. */
function takeScannedCard() {
  const key = location.hash.slice(1);
  if (!key) return;
  history.replaceState(null, "", location.pathname);
  form.card.value = key;
  // Where someone is signed in, the page asks first.
  if (!isPupil && !accountId) find(".primary", form).click();
}

if (!isPupil) wipeTraces();
onSubmit(form, () => showCard(false));
onPressOfAny("#team", () => form.reportValidity() && showCard(true));
addEventListener("hashchange", takeScannedCard);
addEventListener("pagehide", () => form.reset());
if (document.readyState === "complete") takeScannedCard();
else addEventListener("load", takeScannedCard);
