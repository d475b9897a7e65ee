/** The weekly table, on a page of its own or as a section of a club's. */
import { send } from "../shell/net/api.js";
import { pageConnection } from "../shell/net/connection.js";
import { LivePanel } from "../shell/net/live-panel.js";
import { find, pageData } from "../shell/ui/dom.js";
import { render } from "../shell/ui/view.js";
import { weekView } from "./week/table.js";

const root = find("#week-table");
const { club = "", brief } = root.dataset;
const isSection = brief !== undefined;
const whole = isSection ? `/week?club=${club}` : undefined;

// A section is read on its own, and polls: the page around it has the panel and the socket.
new LivePanel({
  first: isSection ? undefined : pageData("panel"),
  read: () => send("GET", `panels/week?club=${club}`),
  draw: (panel) => render(weekView(panel, whole), root),
  onGone: isSection ? undefined : () => location.reload(),
  connection: isSection ? null : pageConnection(),
});
