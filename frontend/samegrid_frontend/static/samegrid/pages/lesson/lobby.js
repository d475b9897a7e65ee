/** The first lesson, for someone who is waiting for a race to start. */
import { loadPart } from "../../shell/net/parts.js";
import { say } from "../../shell/say.js";
import { pressed } from "../../shell/ui/buttons.js";
import { html } from "../../shell/ui/view.js";

/** @import {Room} from "../race/room.js" */

/** @param {Room} room */
async function learnWhileWaiting(room) {
  const opener = document.activeElement;
  const lesson = new AbortController();
  room.on("race", () => room.race.state !== "lobby" && lesson.abort(), lesson.signal);
  const run = () => {
    lesson.abort();
    if (opener instanceof HTMLElement) opener.focus();
  };
  const { takeLesson } = await loadPart(import("./lesson.js"), "marks.css", "first-lesson.css");
  await takeLesson(room.race.game, { label: say("Back to the waiting room"), run }, lesson.signal);
}

/** @param {Room} room */
export const lessonButton = (room) =>
  html`<div class="lesson-offer">
    <p class="muted">${say("New to this puzzle?")}</p>
    <button type="button" class="button" @click=${pressed(() => learnWhileWaiting(room))}>
      ${say("Learn in a minute")}
    </button>
  </div>`;
