/** What a player's page and the big screen have in common. */
import { knownPlayer } from "../../shell/net/api.js";
import { pageConnection } from "../../shell/net/connection.js";
import { say } from "../../shell/say.js";
import { find } from "../../shell/ui/dom.js";
import { announce, notice } from "../../shell/ui/messages.js";
import { playSound } from "../../shell/ui/sound.js";
import { html, render } from "../../shell/ui/view.js";
import { setUpManaging } from "./managing.js";
import { comingInWords } from "./words.js";

/** @import {LiveTournament} from "./live.js" */

const COUNTED_SECONDS = 3;

/**
 * Before the first puzzle, and at the end of each break.
 * @param {LiveTournament} live
 */
export function isCountingDown({ tournament: { phase }, secondsLeft }) {
  if (phase === "countdown") return true;
  return phase === "break" && secondsLeft !== null && secondsLeft <= COUNTED_SECONDS;
}

/** @param {LiveTournament} live */
const countdownView = ({ tournament, secondsLeft }) => html`
  <h1 tabindex="-1">${say("Get ready")}</h1>
  <p id="count" aria-hidden="true">${secondsLeft || say("countdown::Go")}</p>
  <p class="lead">${comingInWords(tournament)}</p>
`;

/**
 * Shows the section of the page that the tournament calls for, and keeps it drawn.
 * @param {LiveTournament} live
 * @param {() => string} sectionFor Gives its id.
 * @param {Record<string, (section: HTMLElement) => void>} sections What draws each, by id.
 */
export function showSections(live, sectionFor, sections) {
  /** @type {typeof sections} */
  const all = { countdown: (section) => render(countdownView(live), section), ...sections };
  let headline = "";

  function draw() {
    const section = find(`#${sectionFor()}`);
    const isNew = section.hidden;
    if (isNew) {
      for (const other of find("main").children) other.toggleAttribute("hidden", other !== section);
      scrollTo(0, 0);
    }
    all[section.id]?.(section);
    const heading = section.querySelector("h1");
    const words = heading?.textContent?.trim() ?? "";
    if (!isNew && words !== headline) announce(words);
    if (isNew && !section.contains(document.activeElement)) heading?.focus({ preventScroll: true });
    headline = words;
  }

  live.on("change", draw);
  live.on("second", draw);
  live.on("second", () => isCountingDown(live) && playSound(live.secondsLeft ? "count" : "start"));
  live.on("missing", notice);
  knownPlayer.then(() => {
    pageConnection().on("open", () => (find("#offline").hidden = true));
    pageConnection().on("lost", () => (find("#offline").hidden = sectionFor() === "table"));
  });
  setUpManaging(live);
  draw();
}
