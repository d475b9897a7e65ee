/** A teacher's page for one pupil. */
import { api } from "../../shell/net/api.js";
import { say } from "../../shell/say.js";
import { onPress, onSubmit } from "../../shell/ui/buttons.js";
import { ask } from "../../shell/ui/dialogs.js";
import { find, pageData } from "../../shell/ui/dom.js";
import { showLocalTimes } from "../../shell/ui/local-times.js";

/** @type {{club: string, pupil: string}} */
const { club, pupil } = pageData("page");

showLocalTimes();

onSubmit(find("#renaming"), async (data) => {
  await api("PATCH", `clubs/${club}/pupils/${pupil}`, { name: String(data.get("name")) });
  location.reload();
});

onPress(find("#replace"), async () => {
  const text = say("The old card stops working, and is signed out everywhere. All results stay.");
  if (!(await ask({ title: say("Replace this card?"), text, confirm: say("Replace") }))) return;
  await api("POST", `clubs/${club}/pupils/${pupil}/card`);
  location.assign(`/clubs/${club}/cards?pupil=${pupil}`);
});

onPress(find("#remove"), async () => {
  const text = say("Their card, their teams and all their results go for good.");
  if (!(await ask({ title: say("Delete this pupil?"), text, confirm: say("Delete") }))) return;
  await api("DELETE", `clubs/${club}/members/${pupil}`);
  location.replace(`/clubs/${club}/pupils`);
});
