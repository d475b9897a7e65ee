/** What every page runs. */
import { listenToControllers } from "./input/controller.js";
import { shieldTaps } from "./input/tap-shield.js";
import { listenForDialogs } from "./ui/dialogs.js";
import { setUpSettingsDialog } from "./ui/settings-dialog.js";

listenForDialogs();
setUpSettingsDialog();
listenToControllers();
shieldTaps();
