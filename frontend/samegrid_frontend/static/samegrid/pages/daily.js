/** Today's dailies. The day turns by the server's clock; the device only lends its time zone. */
import { send } from "../shell/net/api.js";
import { hearServerTime, serverNow } from "../shell/net/clock.js";
import { find, pageData } from "../shell/ui/dom.js";
import { html, render } from "../shell/ui/view.js";
import { bodyView, headingView, yourTime } from "./daily/section.js";
import "./daily/start.js";
import { followPanel } from "./panel.js";

/** @typedef {import("../shell/net/types.js").Schemas["DailiesPanelJson"]} Today */

const TICK_MS = 1_000;

/** @type {Today} */
let today = pageData("panel");

/** @param {number} ms */
function inWords(ms) {
  const minutes = Math.max(1, Math.ceil(ms / 60_000));
  const hours = Math.floor(minutes / 60);
  const parts = [hours && `${hours}\u00a0h`, minutes % 60 && `${minutes % 60}\u00a0min`];
  return parts.filter(Boolean).join(" ");
}

/** @param {Today} today */
const dayView = ({ day, written_day, ends_at }) =>
  html`<p class="kicker">Daily puzzles</p>
    <h1><time datetime=${day}>${written_day}</time></h1>
    <p class="lead">
      The same for everyone, everywhere. The next come at
      <time id="next">${yourTime(ends_at)}</time>,
      <span id="left">in ${inWords(ends_at - serverNow())}</span>.
    </p>`;

const drawDay = () => render(dayView(today), find("#day"));

/** @param {Today} panel */
function draw(panel) {
  today = panel;
  hearServerTime(today.server_now);
  drawDay();
  for (const daily of today.dailies) {
    const section = find(`#${daily.game}`);
    render(headingView(daily), find("[data-part=heading]", section));
    render(bodyView(daily, today.yesterday_closes_at), find("[data-part=body]", section));
  }
}

const live = followPanel(() => send("GET", "panels/dailies"), draw);
setInterval(() => (serverNow() < today.ends_at ? drawDay() : live.refresh()), TICK_MS);
