/** The pages from which a Rush is started alone. */
import { playAs } from "../shell/net/api.js";
import { onPressOfAny, onSubmit } from "../shell/ui/buttons.js";
import { startRush } from "./rush/starting.js";

onPressOfAny("[data-rush]", ({ dataset }) => startRush(JSON.parse(dataset.rush ?? "{}")));

const form = document.getElementById("take");
if (form instanceof HTMLFormElement) {
  onSubmit(form, async (data) => {
    await playAs(String(data.get("player")).trim());
    await startRush({ challenge: form.dataset.link });
  });
}
