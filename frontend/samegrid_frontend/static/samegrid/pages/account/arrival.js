/** Where a guest's private link leads. Only the button takes it up. */
import { goAsSomeoneElse } from "../../shell/identity.js";
import { send } from "../../shell/net/api.js";
import { onSubmit } from "../../shell/ui/buttons.js";
import { find, pageData } from "../../shell/ui/dom.js";

/** @type {{key: string}} */
const { key } = pageData("page");

onSubmit(find("#arrival"), async () => {
  await send("POST", "session/link", { key });
  goAsSomeoneElse("/");
});
