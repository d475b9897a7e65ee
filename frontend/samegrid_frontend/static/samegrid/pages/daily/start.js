/** The buttons that start a daily. They may be redrawn at any time, so the page listens for them. */
import { api } from "../../shell/net/api.js";
import { attemptAddress } from "../../shell/net/navigation.js";
import { whileBusy } from "../../shell/ui/buttons.js";
// Fetched now, so that the play page's code is not fetched on the player's clock.
import "../play/solo.js";

document.addEventListener("click", ({ target }) => {
  const button = target instanceof Element && target.closest("[data-daily]");
  if (!(button instanceof HTMLElement)) return;
  const { game, daily } = button.dataset;
  whileBusy(button, async () => {
    const [attempt] = await Promise.all([
      api("POST", "attempts", { game, daily: daily || true }),
      import(`../../games/${game}/game.js`),
    ]);
    location.assign(attemptAddress(attempt));
  });
});
