/** A Rush that one player climbs alone, from its countdown to its result. */
import { api, unlessRefused } from "../shell/net/api.js";
import { serverNow } from "../shell/net/clock.js";
import { say } from "../shell/say.js";
import { celebrate } from "../shell/ui/celebrate.js";
import { ask } from "../shell/ui/dialogs.js";
import { find, pageData } from "../shell/ui/dom.js";
import { html, render } from "../shell/ui/view.js";
import { headlineOf } from "./rush/headline.js";
import { resultView } from "./rush/result.js";
import { page } from "./tournament/data.js";
import { LiveTournament } from "./tournament/live.js";
import { isCountingDown, showSections } from "./tournament/page.js";
import { Seat } from "./tournament/seat.js";

const READ_AGAIN_MS = 2_000;

/** @type {import("../shell/net/types.js").Schemas["RunJson"]} */
let run = pageData("run");
const live = new LiveTournament(page.tournament, "player");
const seat = new Seat(live, { ghost, menu: () => [{ label: say("End this Rush"), run: end }] });
/** The tournament's version that `run` is no older than. */
let readAt = run.over ? page.tournament.version : 0;
let isCelebrated = run.over;

function ghost() {
  if (!run.ghost) return null;
  const { player, finishes_ms, solved } = run.ghost;
  const elapsed = serverNow() - (live.tournament.starts_at ?? 0);
  return {
    player: { ...player, id: "ghost" },
    points: finishes_ms.filter((ms) => ms <= elapsed).length,
    caption:
      player.id === live.me?.player.id
        ? say("Your best is {solved}", { solved })
        : say("{solved} to beat", { solved }),
  };
}

async function end() {
  const text = run.day
    ? say("The puzzles that you have solved count. You cannot try today's Rush again.")
    : say("The puzzles that you have solved count.");
  if (await ask({ title: say("End this Rush now?"), text, confirm: say("End it") }))
    await live.request("end");
}

/** At the end, and whenever a verdict changes it. */
async function readResult() {
  const { phase, version } = live.tournament;
  if (phase !== "finished" || version <= readAt) return;
  readAt = version;
  const read = await unlessRefused(api("GET", `rushes/${run.code}`));
  if (readAt !== version) return;
  if (read) {
    run = read;
    live.emit("change");
  } else {
    readAt = 0;
    setTimeout(readResult, READ_AGAIN_MS);
  }
}

function sectionFor() {
  if (run.over) return "results";
  if (seat.isTaken) return seat.isReady ? "table" : "waiting";
  return isCountingDown(live) ? "countdown" : "interval";
}

function intervalView() {
  const isAtTheTop = live.tournament.phase === "playing" && live.secondsLeft;
  return html`<div class="stack">
    <h1 tabindex="-1">${isAtTheTop ? say("You reached the top") : say("Time is up")}</h1>
    <div class="actions" ?hidden=${!isAtTheTop}>
      <button type="button" class="button primary" @click=${() => live.request("end")}>
        ${say("See your result")}
      </button>
    </div>
  </div>`;
}

live.on("change", readResult);
readResult();
showSections(live, sectionFor, {
  table: () => seat.draw(),
  interval: (section) => render(intervalView(), section),
  results(section) {
    render(resultView(run, pageData("kind")), section);
    if (isCelebrated || !headlineOf(run).celebrates) return;
    isCelebrated = true;
    celebrate(find(".rush-score strong", section));
  },
});
