/** The buttons that start a daily. They may be redrawn at any time, so the page listens for them. */
import { api } from "../../shell/net/api.js";
import { attemptAddress } from "../../shell/net/navigation.js";
import { onPressOfAny } from "../../shell/ui/buttons.js";

onPressOfAny("[data-daily]", async ({ dataset: { game, daily } }) => {
  const [attempt] = await Promise.all([
    api("POST", "attempts", { game, daily: daily || true }),
    import(`../../games/${game}/game.js`),
  ]);
  location.assign(attemptAddress(attempt));
});
