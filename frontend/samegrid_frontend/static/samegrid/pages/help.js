/** The help page's walk-through, and the buttons that run it. */
import { loadGame } from "../shell/game.js";
import { say } from "../shell/say.js";
import { find, pageData, setAttributes, setText } from "../shell/ui/dom.js";
import { announce } from "../shell/ui/messages.js";
import { Walkthrough } from "./help/walkthrough.js";

const LOOKING_MS = 1200;
const READING_MS_A_LETTER = 45;

/** @import {Lesson} from "./help/walkthrough.js" */

/** @type {Lesson} */
const page = pageData("page");
const root = find(".walkthrough");
const captions = [...root.querySelectorAll(".captions li")];
const walkthrough = new Walkthrough(await loadGame(page.puzzle.game), page);
/** @param {string} name */
const button = (name) => find(`[data-press=${name}]`, root);

/** @type {number | undefined} Set while the walk-through plays by itself. */
let timer;
let spoken = 0;

function draw() {
  const { position, trying, atEnd } = walkthrough;
  for (const [index, caption] of captions.entries()) {
    setAttributes(caption, { "aria-current": index === position && "step" });
  }
  if (position !== spoken) announce(captions[position].lastChild?.textContent ?? "");
  spoken = position;
  if (!trying && root.hasAttribute("data-trying") && !root.querySelector(".transport :focus")) {
    button("turn").focus();
  }
  root.toggleAttribute("data-trying", trying);
  button("previous").setAttribute("aria-disabled", String(walkthrough.atStart));
  button("next").setAttribute("aria-disabled", String(atEnd));
  setText(
    button("play"),
    timer ? say("verb::Pause") : atEnd ? say("verb::Replay") : say("replay::Play"),
  );
  setText(button("turn"), trying ? say("Just watch") : say("Let me try"));
}

function pause() {
  clearTimeout(timer);
  timer = undefined;
}

/** @param {number} position */
function playFrom(position) {
  pause();
  walkthrough.show(position, false);
  if (!walkthrough.atEnd) {
    const letters = captions[position].textContent?.length ?? 0;
    timer = setTimeout(() => playFrom(position + 1), LOOKING_MS + letters * READING_MS_A_LETTER);
  }
  draw();
}

function takeTurns() {
  walkthrough.show(walkthrough.atEnd ? 0 : walkthrough.position, !walkthrough.trying);
}

/** @type {Record<string, (wasPlaying: boolean) => void>} */
const PRESSES = {
  previous: () => walkthrough.show(walkthrough.position - 1),
  next: () => walkthrough.show(walkthrough.position + 1),
  turn: takeTurns,
  play(wasPlaying) {
    if (!wasPlaying) playFrom(walkthrough.atEnd ? 0 : Math.max(1, walkthrough.position));
  },
};

/** @param {string} name */
function press(name) {
  const wasPlaying = timer !== undefined;
  pause();
  PRESSES[name](wasPlaying);
  draw();
}

for (const name of Object.keys(PRESSES)) button(name).addEventListener("click", () => press(name));
find(".stage", root).addEventListener("click", () => walkthrough.trying || press("turn"));
// The table listens on the whole document, but the rest of this page needs its keys for scrolling.
document.body.addEventListener("keydown", (event) => {
  if (!event.composedPath().includes(root)) event.stopPropagation();
});
walkthrough.on("change", draw);
root.removeAttribute("data-loading");
draw();
