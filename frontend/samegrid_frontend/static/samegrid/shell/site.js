/** What every page runs. */
import { followInbox } from "./inbox.js";
import { listenToControllers } from "./input/controller.js";
import { shieldTaps } from "./input/tap-shield.js";
import { loadPart } from "./net/parts.js";
import { prepareForOffline } from "./offline/preparing.js";
import { onPressOfAny } from "./ui/buttons.js";
import { listenForDialogs } from "./ui/dialogs.js";
import { setUpSettingsDialog } from "./ui/settings-dialog.js";

listenForDialogs();
setUpSettingsDialog();
listenToControllers();
shieldTaps();
onPressOfAny("[data-pick-emblem]", async () => {
  const { pickEmblem } = await loadPart(import("./ui/emblem-picker.js"), "emblem-picker.css");
  await pickEmblem();
});
followInbox();
prepareForOffline();
