/** A replay's buttons for a second look at its result. The page says what each has done. */
import { api } from "../shell/net/api.js";
import { onPressOfAny } from "../shell/ui/buttons.js";
import { find } from "../shell/ui/dom.js";

const attempt = find("#fair-play").dataset.attempt ?? "";

function showAgain() {
  location.hash = "fair-play";
  location.reload();
}

onPressOfAny("[data-send=look]", () => api("POST", `attempts/${attempt}/look`).then(showAgain));
onPressOfAny("[data-send=report]", () => api("POST", `attempts/${attempt}/report`).then(showAgain));
onPressOfAny("[data-club]", async ({ dataset }) => {
  await api("POST", `clubs/${dataset.club}/rulings`, { attempt, held: "hold" in dataset });
  showAgain();
});
