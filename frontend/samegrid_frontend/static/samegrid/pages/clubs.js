import { api, playAs } from "../shell/net/api.js";
import { pageLeft } from "../shell/net/navigation.js";
import { onSubmit } from "../shell/ui/buttons.js";
import { find } from "../shell/ui/dom.js";

onSubmit(find("#new-club"), async (data) => {
  await playAs(String(data.get("player")).trim());
  const club = await api("POST", "clubs", { name: String(data.get("name")) });
  location.assign(`/clubs/${club.id}`);
  await pageLeft();
});
