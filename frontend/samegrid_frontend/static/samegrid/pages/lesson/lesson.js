/** A game's first lesson: its real board, and one prompt a step. It takes the page's place. */
import { loadGame } from "../../shell/game.js";
import { send } from "../../shell/net/api.js";
import { Table } from "../../shell/play/table.js";
import { say } from "../../shell/say.js";
import { celebrate } from "../../shell/ui/celebrate.js";
import { el, find } from "../../shell/ui/dom.js";
import { announce } from "../../shell/ui/messages.js";
import { html, nothing, render } from "../../shell/ui/view.js";
import { GuidedPlay } from "./guided-play.js";
import { markCells } from "./marks.js";

/**
 * @import {Game} from "../../shell/game.js"
 * @import {Schemas} from "../../shell/net/types.js"
 * @import {Action} from "../../shell/ui/buttons.js"
 */

/** The page's own table stays as it is, for a race that may start at any moment. */
function copyOfTable() {
  const copy = /** @type {HTMLElement} */ (find("#table").cloneNode(true));
  for (const each of [copy, ...copy.querySelectorAll("[id]")]) each.removeAttribute("id");
  return copy;
}

/**
 * @param {Game} game
 * @param {() => unknown} leave
 * @returns {Game} The game, in which Back and Menu both leave.
 */
const withWayOut = (game, leave) => ({
  ...game,
  mount(table) {
    const view = game.mount(table);
    return { ...view, commands: { ...view.commands, back: leave, menu: leave } };
  },
});

/**
 * @param {Schemas["FirstLessonJson"]} lesson
 * @param {GuidedPlay} play
 * @param {Action} exit
 * @param {Element} table
 */
const lessonView = ({ label, steps, ending }, { step, position }, exit, table) => html`
  <header>
    <h1 class="kicker">
      ${step ? say("{game}: step {step} of {steps}", { game: label, step: position + 1, steps: steps.length }) : say("{game}: you did it!", { game: label })}
    </h1>
    <button type="button" class="button quiet" ?hidden=${!step} @click=${exit.run}>
      ${say("Skip")}
    </button>
  </header>
  <progress max=${steps.length} value=${position} aria-hidden="true"></progress>
  <p class="prompt">${step?.prompt ?? ending}</p>
  ${table}
  ${
    step
      ? nothing
      : html`<button type="button" class="button primary" @click=${exit.run}>${exit.label}</button>`
  }
`;

/**
 * Frames what is still to do, and tells a screen reader where that is.
 * @param {Table} table
 * @param {GuidedPlay} play
 * @param {boolean} isNewStep
 */
function pointTheWay({ stage }, { step, movesLeft }, isNewStep) {
  markCells(stage, movesLeft, step?.clues ?? []);
  if (!step || !isNewStep) return;
  const cell = find("[data-lesson=move]", stage);
  announce(`${step.prompt} ${cell.getAttribute("aria-label")}`);
}

/**
 * Resolves once the lesson is on show.
 * @param {string} name The game's.
 * @param {Action} exit For Skip, and for the button at the end.
 * @param {AbortSignal} [signal] Takes the lesson away, and gives the page back.
 */
export async function takeLesson(name, exit, signal) {
  const [game, lesson] = await Promise.all([
    loadGame(name),
    send("GET", `panels/first-lesson/${name}`),
  ]);
  if (signal?.aborted) return;
  const [page, root] = [find("main"), copyOfTable()];
  const cover = el("main", { class: "first-lesson" });
  const play = new GuidedPlay(game.rules, lesson);
  render(lessonView(lesson, play, exit, root), cover);
  page.hidden = true;
  page.after(cover);
  scrollTo(0, 0);
  const setting = { title: lesson.label, solo: null, menu: () => [], embedded: true, root };
  const table = new Table(withWayOut(game, exit.run), play, setting);

  let shown = -1;
  function draw() {
    render(lessonView(lesson, play, exit, root), cover);
    pointTheWay(table, play, play.position !== shown);
    shown = play.position;
    if (play.step) return;
    celebrate(table.stage);
    announce(lesson.ending);
    find(":scope > .primary", cover).focus({ preventScroll: true });
  }
  play.on("change", draw, play.signal);
  draw();
  table.view.focus();
  signal?.addEventListener("abort", () => {
    play.stop();
    cover.remove();
    page.hidden = false;
  });
}
