/**
 * Buttons that start an attempt on the puzzle of someone's finish, `data-attempt`. `data-start` is
 * "ghost" to race that finish, or "replay" to play alone.
 */
import { api } from "../../shell/net/api.js";
import { attemptAddress } from "../../shell/net/navigation.js";
import { onPressOfAny } from "../../shell/ui/buttons.js";

onPressOfAny("[data-start][data-attempt]", async ({ dataset: { game, start = "", attempt } }) => {
  // Fetched first, so that the game's code is not fetched on the player's clock.
  await Promise.all([import("./rival.js"), import(`../../games/${game}/game.js`)]);
  location.assign(attemptAddress(await api("POST", "attempts", { [start]: attempt })));
});
