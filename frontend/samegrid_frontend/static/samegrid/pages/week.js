/** The weekly table, on a page of its own or as a section of a club's. */
import { send } from "../shell/net/api.js";
import { LivePanel } from "../shell/net/live-panel.js";
import { find } from "../shell/ui/dom.js";
import { render } from "../shell/ui/view.js";
import { followPanel } from "./panel.js";
import { weekView } from "./week/table.js";

const root = find("#week-table");
const { club = "", brief } = root.dataset;
const whole = brief === undefined ? undefined : `/week?club=${club}`;

const read = () => send("GET", `panels/week?club=${club}`);
/** @param {import("./week/table.js").Week} week */
const draw = (week) => render(weekView(week, whole), root);

// A section only polls, since the page around it has a panel of its own.
if (whole) new LivePanel({ read, draw, connection: null });
else followPanel(read, draw);
