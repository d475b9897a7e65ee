import { api, playAs } from "../shell/net/api.js";
import { onSubmit } from "../shell/ui/buttons.js";
import { find, pageData } from "../shell/ui/dom.js";

/** @type {{invite: string}} */
const { invite } = pageData("page");

onSubmit(find("#add"), async (data) => {
  await playAs(String(data.get("player")).trim());
  await api("POST", "friends", { invite });
  location.replace("/");
});
