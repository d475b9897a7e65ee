/** Runs on every page of a pupil's, and hands the tablet on. */
import { goAsSomeoneElse } from "../../shell/identity.js";
import { ApiError, send } from "../../shell/net/api.js";
import { pageLeft } from "../../shell/net/navigation.js";
import { silenceBrowser } from "../../shell/push.js";
import { onPress } from "../../shell/ui/buttons.js";
import { find } from "../../shell/ui/dom.js";
import { wipeTraces } from "./traces.js";

wipeTraces(document.documentElement.dataset.records);

onPress(find("#next-player"), async () => {
  await send("DELETE", "session").catch((error) => {
    const isSignedOut = error instanceof ApiError && error.status === 401;
    if (!isSignedOut) throw error;
  });
  await silenceBrowser();
  wipeTraces();
  goAsSomeoneElse("/card");
  await pageLeft();
});

// Back can bring a page out of the browser's memory as it was, to someone else.
addEventListener("pagehide", ({ persisted }) => (document.body.hidden = persisted));
addEventListener("pageshow", ({ persisted }) => persisted && location.reload());
