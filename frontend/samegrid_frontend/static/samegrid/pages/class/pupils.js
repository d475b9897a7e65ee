/** A teacher adds pupils, and says what they may do. */
import { api } from "../../shell/net/api.js";
import { pageLeft } from "../../shell/net/navigation.js";
import { say } from "../../shell/say.js";
import { InputError, onPress, onSubmit, showingRefusal } from "../../shell/ui/buttons.js";
import { find, pageData } from "../../shell/ui/dom.js";
import { announce } from "../../shell/ui/messages.js";
import { Preview } from "./preview.js";

/** @typedef {import("../../shell/net/types.js").Schemas["Shelter"]["kept_from"]} Activities */

/** @type {{club: string, names: string[]}} */
const { club, names: taken } = pageData("page");
/** @type {Preview | undefined} */
let preview;

/** @param {boolean} isChecking */
function showStep(isChecking) {
  find("#pasting").hidden = isChecking;
  find("#checking").hidden = !isChecking;
  find("#adding-title").focus();
}

onSubmit(find("#pasting"), async (data) => {
  const text = String(data.get("text"));
  const { readings } = await api("POST", `clubs/${club}/register`, { text });
  preview = new Preview(find("#preview"), readings, taken);
  showStep(true);
});

onPress(find("#back"), () => showStep(false));

onSubmit(find("#checking"), async () => {
  if (!preview?.names.length) throw new InputError(say("There are no names left to add."));
  await api("POST", `clubs/${club}/pupils`, { names: preview.names });
  location.assign(location.pathname);
  await pageLeft();
});

const switches = [...find("#shelter").querySelectorAll("input")];
/** One at a time, so that the last choice is the one that stays. */
let saving = Promise.resolve();

/** @param {HTMLInputElement} changed */
async function saveShelter(changed) {
  const off = switches.filter(({ checked }) => !checked).map(({ name }) => name);
  try {
    await api("PATCH", `clubs/${club}/pupils`, { kept_from: /** @type {Activities} */ (off) });
    announce(say("Saved."));
  } catch (error) {
    changed.checked = !changed.checked;
    throw error;
  }
}

for (const input of switches) {
  input.addEventListener("change", () => {
    saving = saving.then(() => showingRefusal(() => saveShelter(input)));
  });
}
