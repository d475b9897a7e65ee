/** Today's dailies. The day turns by the server's clock; the device only lends its time zone. */
import { send } from "../shell/net/api.js";
import { hearServerTime, serverNow } from "../shell/net/clock.js";
import { say } from "../shell/say.js";
import { celebrate } from "../shell/ui/celebrate.js";
import { find, pageData } from "../shell/ui/dom.js";
import { sayView } from "../shell/ui/say-view.js";
import { html, nothing, render } from "../shell/ui/view.js";
import { daysView } from "./daily/days.js";
import { isComplete, resultView } from "./daily/result.js";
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
  const values = { hours, minutes: minutes % 60 };
  if (!hours) return say("in {minutes} min", values);
  return values.minutes ? say("in {hours} h {minutes} min", values) : say("in {hours} h", values);
}

/** @param {Today} today */
function dayView({ result: { day, written_day, weekday, number }, ends_at }) {
  const time = html`<time id="next">${yourTime(ends_at)}</time>`;
  const wait = html`<span id="left">${inWords(ends_at - serverNow())}</span>`;
  return html`<p class="kicker">
      ${say("Daily No. {number}", { number: String(number) })} · ${weekday}
    </p>
    <h1><time datetime=${day}>${written_day}</time></h1>
    <p class="muted">
      ${sayView("New puzzles come at {time}, {in_how_long}.", { time, in_how_long: wait })}
    </p>`;
}

/** @param {Today["dailies"][number]} daily */
function nextView({ game, title, offers_lesson }) {
  const label = say("Next daily: {game}", { game: title });
  return offers_lesson
    ? html`<a class="button primary" href="/learn/${game}?daily">${label}</a>`
    : html`<button type="button" class="button primary" data-game=${game} data-daily>
        ${label}
      </button>`;
}

/**
 * @param {Today["result"]} result
 * @param {Today["dailies"][number]} [next]
 */
function drawResult(result, next) {
  const { solved, lines } = result;
  const heading = next
    ? say("{solved} of {total} solved", { solved, total: lines.length })
    : say("All {total} solved!", { total: solved });
  const section = find("#result");
  section.hidden = !solved;
  render(solved ? resultView(result, heading, next && nextView(next)) : nothing, section);
}

const drawDay = () => render(dayView(today), find("#day"));

/** @param {Today} panel */
function draw(panel) {
  today = panel;
  hearServerTime(today.server_now);
  drawDay();
  const { dailies, result, week } = today;
  const next = dailies.find(({ state }) => state !== "finished");
  const games = dailies.map(({ game }) => game);
  render(daysView(week, games), find("#week"));
  drawResult(result, next);
  for (const daily of today.dailies) {
    const section = find(`#${daily.game}`);
    render(headingView(daily), find("[data-part=heading]", section));
    const isMain = daily === next && !result.solved;
    render(bodyView(daily, today.yesterday_closes_at, isMain), find("[data-part=body]", section));
  }
}

const live = followPanel(() => send("GET", "panels/dailies"), draw);
setInterval(() => (serverNow() < today.ends_at ? drawDay() : live.refresh()), TICK_MS);

// The last daily's result leads here.
if (location.hash === "#result" && isComplete(today.result)) {
  find("#result").scrollIntoView({ block: "nearest" });
  if (today.result.points) celebrate(find("#result-title"));
}
