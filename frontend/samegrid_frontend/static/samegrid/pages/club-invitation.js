import { api, playAs } from "../shell/net/api.js";
import { onSubmit } from "../shell/ui/buttons.js";
import { find, pageData } from "../shell/ui/dom.js";

/** @type {{invite: string}} */
const { invite } = pageData("page");

onSubmit(find("#join"), async (data) => {
  await playAs(String(data.get("player")).trim());
  const club = await api("POST", "clubs/join", { invite });
  location.replace(`/clubs/${club.id}`);
});
