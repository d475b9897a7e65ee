/** A club's page. No puzzle is fetched, and no clock runs, until Start is pressed. */
import { api } from "../shell/net/api.js";
import { attemptAddress } from "../shell/net/navigation.js";
import { onPress, onPressOfAny } from "../shell/ui/buttons.js";
import { ask } from "../shell/ui/dialogs.js";
import { find, pageData } from "../shell/ui/dom.js";
import { goToClubs } from "./club/following.js";
import { setUpOwning } from "./club/owning.js";
import { setUpSetting } from "./club/setting.js";

/** @type {{club: string, link: string | null, now: number}} */
const { club, link, now } = pageData("page");
const route = /** @type {const} */ (`clubs/${club}`);

onPressOfAny("[data-play]", async ({ dataset }) => {
  location.assign(attemptAddress(await api("POST", "attempts", { set_chart: dataset.play })));
});

onPress(find("#leave"), async () => {
  const text = link
    ? "The member who joined first becomes its owner. With no other member, the club ends."
    : "You keep your times, and can come back by the invitation link.";
  if (!(await ask({ title: "Leave this club?", text, confirm: "Leave" }))) return;
  await api("POST", `${route}/leave`);
  goToClubs();
});

if (link) {
  setUpOwning(route, link);
  setUpSetting(route, now);
}
