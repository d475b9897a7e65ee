/** A club's page, which stays current for its owner and its members alike. */
import { api, send } from "../shell/net/api.js";
import { onPress } from "../shell/ui/buttons.js";
import { ask } from "../shell/ui/dialogs.js";
import { find, pageData } from "../shell/ui/dom.js";
import { announce } from "../shell/ui/messages.js";
import { render } from "../shell/ui/view.js";
import { counted } from "../shell/ui/words.js";
import { membersView } from "./club/members.js";
import { removeMember, setUpOwning, withdrawTask } from "./club/owning.js";
import { setUpSetting } from "./club/setting.js";
import { tasksView } from "./club/tasks.js";
import { followPanel } from "./panel.js";
import { racesView } from "./people/races.js";

/** @typedef {import("../shell/net/types.js").Schemas["ClubPanelJson"]} Club */

const RACES = { placeHeading: "You", empty: "A race between two or more members is listed here." };

/** @type {Club} */
let shown = pageData("panel");
/** @type {{now: number}} */
const { now } = pageData("page");
const { id, invite_url: link } = shown;
const route = /** @type {const} */ (`clubs/${id}`);
const following = new AbortController();

/** @param {import("./people/names.js").ListedPlayer} member */
const remove = (member) => removeMember(route, member, () => live.readNow());

/** @param {Club} club */
function draw(club) {
  // A new owner, or a new link, changes the controls and not only the lists.
  if (club.invite_url !== link) return location.reload();
  document.title = `${club.name} · Samegrid`;
  render(club.name, find("#club-name"));
  render(`Club · ${counted(club.members.length + 1, "member")}`, find("#club-size"));
  render(
    tasksView(club, (task) => withdrawTask(route, task)),
    find("#tasks"),
  );
  render(racesView(club.races, RACES), find("#races"));
  render(membersView(club, remove), find("#members"));
  const added = club.tasks.find((task) => shown.tasks.every((known) => known.id !== task.id));
  if (added) announce(`New in ${club.name}: ${added.puzzle}.`);
  shown = club;
}

/** For one who has ended their own membership, and needs no news of it. */
function goToClubs() {
  following.abort();
  location.replace("/clubs");
}

const live = followPanel(() => send("GET", `panels/clubs/${id}`), draw, following.signal);

onPress(find("#leave"), async () => {
  const text = link
    ? "The member who joined first becomes its owner. With no other member, the club ends."
    : "You keep your times, and can come back by the invitation link.";
  if (!(await ask({ title: "Leave this club?", text, confirm: "Leave" }))) return;
  await api("POST", `${route}/leave`);
  goToClubs();
});

if (link) {
  setUpOwning(route, link, goToClubs);
  setUpSetting(route, now);
}
