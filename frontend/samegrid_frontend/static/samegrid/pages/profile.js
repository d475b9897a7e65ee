import { say } from "../shell/say.js";
import { find, pageData } from "../shell/ui/dom.js";
import { showLocalTimes } from "../shell/ui/local-times.js";
import { render } from "../shell/ui/view.js";
import { racesView } from "./people/races.js";

/** @type {{races: import("./people/races.js").ListedRace[]}} */
const { races } = pageData("page");

showLocalTimes();
render(
  racesView(races, { placeHeading: say("rank::Place"), empty: say("No races yet.") }),
  find("#races"),
);
