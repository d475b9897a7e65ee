/** The settings dialog, which every page has. */
import { currentPlayer, playAs } from "../net/api.js";
import { say } from "../say.js";
import { changeSettings, settings } from "../settings.js";
import { InputError, onSubmit } from "./buttons.js";
import { find } from "./dom.js";

export function setUpSettingsDialog() {
  const dialog = find("#settings");
  const preferences = /** @type {HTMLFormElement} */ (find("#preferences"));
  const naming = /** @type {HTMLFormElement} */ (find("#naming"));
  const saved = find("[role=status]", naming);

  dialog.addEventListener("opening", () => {
    for (const [name, value] of Object.entries(settings)) {
      if (preferences[name]) preferences[name][name === "theme" ? "value" : "checked"] = value;
    }
    naming.player.value = currentPlayer()?.name ?? "";
    saved.textContent = "";
  });

  preferences.addEventListener("change", ({ target }) => {
    const { name, type, checked, value } = /** @type {HTMLInputElement} */ (target);
    changeSettings({ [name]: type === "checkbox" ? checked : value });
  });

  onSubmit(naming, async () => {
    saved.textContent = "";
    const name = naming.player.value.trim();
    if (!name) throw new InputError(say("A name needs at least one character."));
    await playAs(name);
    for (const shown of document.querySelectorAll("[data-own-name]")) shown.textContent = name;
    saved.textContent = say("Name saved.");
  });
}
