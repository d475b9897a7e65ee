/** The door of a lasting room. */
import { api, playAs } from "../shell/net/api.js";
import { onSubmit } from "../shell/ui/buttons.js";
import { find, pageData } from "../shell/ui/dom.js";

/** @type {{code: string}} */
const { code } = pageData("page");

onSubmit(find("#enter"), async (data) => {
  await playAs(String(data.get("player")).trim());
  const race = await api("POST", `rooms/${code}/enter`);
  location.assign(`/r/${race.code}`);
});
