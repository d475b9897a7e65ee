/** Hands a shared device to a new guest, or back to an earlier one. */
import { goAsSomeoneElse } from "../../shell/identity.js";
import { send } from "../../shell/net/api.js";
import { pageLeft } from "../../shell/net/navigation.js";
import { onPressOfAny, onSubmit } from "../../shell/ui/buttons.js";
import { find, pageData } from "../../shell/ui/dom.js";

/** @type {{next: string}} */
const { next } = pageData("page");

onSubmit(find("#new-player"), async (data) => {
  await send("POST", "session/guests", { name: String(data.get("player")).trim() || null });
  goAsSomeoneElse(next);
  await pageLeft();
});

onPressOfAny("[data-guest]", async ({ dataset }) => {
  await send("POST", `session/guests/${dataset.guest}`);
  goAsSomeoneElse(next);
});
