/** A club's page, which stays current for its owner and its members alike. */
import { api, send } from "../shell/net/api.js";
import { pageLeft } from "../shell/net/navigation.js";
import { counted, say } from "../shell/say.js";
import { onPress } from "../shell/ui/buttons.js";
import { ask } from "../shell/ui/dialogs.js";
import { find, pageData } from "../shell/ui/dom.js";
import { dateAfter, deviceZone } from "../shell/ui/local-times.js";
import { announce } from "../shell/ui/messages.js";
import { nothing, render } from "../shell/ui/view.js";
import { gridView } from "./club/grid.js";
import { membersView } from "./club/members.js";
import { manageMember, setUpOwning, withdrawTask } from "./club/owning.js";
import { seasonsView, setUpSeasonForm } from "./club/seasons.js";
import { setUpSetting } from "./club/setting.js";
import { tasksView } from "./club/tasks.js";
import { tournamentsView } from "./club/tournaments.js";
import { followPanel } from "./panel.js";
import { racesView } from "./people/races.js";

/** @typedef {import("../shell/net/types.js").Schemas["ClubPanelJson"]} Club */

const USUAL_SEASON_DAYS = 90;
const RACES = {
  placeHeading: say("You"),
  empty: say("A race between two or more members is listed here."),
};

/** @type {Club} */
let shown = pageData("panel");
/** @type {{now: number}} */
const { now } = pageData("page");
const { id, role, invite_url: link, join_code: joinCode } = shown;
const route = /** @type {const} */ (`clubs/${id}`);
const following = new AbortController();

const asked = { page: 1, puzzles: 1, past: 1 };

/** @param {Partial<typeof asked>} pages */
function turnTo(pages) {
  Object.assign(asked, pages);
  return live.readNow();
}

/** @param {import("./club/members.js").Member} member */
const manage = (member) => manageMember(route, member, role === "owner", () => live.readNow());

/** @param {Club["tasks"][number]} task */
const hasOpened = ({ stage }) => stage !== "coming";

/** @param {Club} club */
function draw(club) {
  // A new role, link or code changes the controls and not only the lists.
  if (club.role !== role || club.invite_url !== link || club.join_code !== joinCode)
    return location.reload();
  document.title = `${club.name} · Samegrid`;
  render(club.name, find("#club-name"));
  render(
    `${say("Club")} · ${counted("{count} member", "{count} members", club.size)}`,
    find("#club-size"),
  );
  render(
    tasksView(club, (task) => withdrawTask(route, task)),
    find("#tasks"),
  );
  render(club.is_racing ? say("Join the race") : say("verb::Race"), find("#race"));
  find("#race").classList.toggle("primary", club.is_racing);
  if (club.is_racing && !shown.is_racing) announce(say("Your club is gathering for a race."));
  render(
    tournamentsView(
      club,
      () => live.readNow(),
      (past) => turnTo({ past }),
    ),
    find("#tournaments"),
  );
  render(seasonsView(club), find("#seasons"));
  find("#seasons").hidden = !link && !club.seasons.length;
  render(racesView(club.races, RACES), find("#races"));
  render(
    membersView(club, manage, (page) => turnTo({ page })),
    find("#members"),
  );
  const grid = club.grid?.rows.length && club.grid.columns.length ? club.grid : null;
  find("#grid").hidden = !grid;
  render(grid ? gridView(club, grid, turnTo) : nothing, find("#grid"));
  const known = new Set(shown.tasks.filter(hasOpened).map((task) => task.id));
  const added = club.tasks.find((task) => hasOpened(task) && !known.has(task.id));
  if (added)
    announce(
      say("New in {club}: {puzzle}.", { club: club.name, puzzle: added.title || added.puzzle }),
    );
  shown = club;
}

/** For one who has ended their own membership, and needs no news of it. */
function goToClubs() {
  following.abort();
  location.replace("/clubs");
}

const read = () =>
  send("GET", `panels/clubs/${id}?page=${asked.page}&puzzles=${asked.puzzles}&past=${asked.past}`);
const live = followPanel(read, draw, following.signal);

onPress(find("#race"), async () => {
  const { code } = await api("POST", `${route}/race`);
  location.assign(`/r/${code}`);
  await pageLeft();
});

onPress(find("#leave"), async () => {
  const text =
    role === "owner"
      ? say(
          "A co-owner takes over, or else the member who joined first. With no other member, the club ends.",
        )
      : say("You keep your times, and can come back by the invitation link.");
  if (!(await ask({ title: say("Leave this club?"), text, confirm: say("a club::Leave") }))) return;
  await api("POST", `${route}/leave`);
  goToClubs();
});

if (link) {
  setUpOwning(route, link, goToClubs);
  setUpSetting(route, now);
  const days = { first_day: dateAfter(now, 0), last_day: dateAfter(now, USUAL_SEASON_DAYS) };
  setUpSeasonForm(
    () => ({ name: "", ...days, best: null, zone: deviceZone() }),
    async (settings) => {
      const season = await api("POST", `${route}/seasons`, settings);
      location.assign(`/${route}/seasons/${season.id}`);
      await pageLeft();
    },
  );
}
