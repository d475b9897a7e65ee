/** What the page offers a player who has met every chart of a size. */
import { say } from "../../shell/say.js";
import { actionButton } from "../../shell/ui/buttons.js";
import { openDialog, showSheet } from "../../shell/ui/dialogs.js";
import { el, find } from "../../shell/ui/dom.js";
import { gradeInReach } from "../../shell/ui/grades.js";
import { gradeInWords } from "../../shell/ui/words.js";

/**
 * @import {Schemas} from "../../shell/net/types.js"
 * @typedef {Schemas["AttemptRequest"]} Request
 */

/** @type {Set<string>} Sizes and grades that the player has chosen to go on with, as practice. */
const practising = new Set();

/** @param {number} size */
function sizesFrom(size) {
  const radios = /** @type {NodeListOf<HTMLInputElement>} */ (
    document.querySelectorAll("#choose-again [name=size]")
  );
  return [...radios]
    .map(({ value, labels }) => ({ size: Number(value), words: labels?.[0].textContent ?? "" }))
    .filter((offered) => offered.size >= size);
}

/**
 * Resolves when the player has chosen, or at once if there was nothing to say.
 * @param {Request} request
 * @param {Schemas["StartedAttemptJson"]} attempt The server's answer to it, already on the table.
 * @param {(request: Request) => Promise<void>} open
 */
export async function offerMoreIfUsedUp(request, attempt, open) {
  const { size, asked_difficulty: grade } = attempt.chart;
  const kind = `${size} ${grade}`;
  if (practising.has(kind)) return;
  const [present, larger] = sizesFrom(size);
  const level = [present.words, gradeInWords(grade)].filter(Boolean).join(" · ");
  const text = say(
    "There is no new puzzle left for you at {level}. This one repeats a puzzle that you have " +
      "met, perhaps turned or mirrored, so it is practice and does not count for leaderboards.",
    { level },
  );
  const stay = { label: say("Play as practice"), primary: !larger, run: () => dialog.close() };
  const grow = larger && {
    label: say("Try {size}", { size: larger.words }),
    primary: true,
    run: () => dialog.close("larger"),
  };
  const buttons = (grow ? [stay, grow] : [stay]).map(actionButton);
  openDialog()?.close();
  const dialog = showSheet(
    say("You have met them all"),
    el("p", {}, text),
    el("div", { class: "actions" }, ...buttons),
  );
  buttons.at(-1)?.focus();
  await new Promise((resolve) => dialog.addEventListener("close", resolve));
  if (dialog.returnValue === "larger") {
    const difficulty = gradeInReach(find("#choose-again"), larger.size, grade);
    await open({ ...request, size: larger.size, difficulty });
  } else practising.add(kind);
}
