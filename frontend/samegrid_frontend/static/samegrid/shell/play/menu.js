/** The table's menu. */
import { counted, say } from "../say.js";
import { whileBusy } from "../ui/buttons.js";
import { showSheet } from "../ui/dialogs.js";
import { el, find } from "../ui/dom.js";
import { gradeInWords, standingInWords } from "../ui/words.js";
import { canReveal } from "./assist.js";
import { canPause } from "./pause.js";
import { printItems } from "./printing.js";

/**
 * @import {Attempt} from "../net/types.js"
 * @import {Action} from "../ui/buttons.js"
 * @import {Table} from "./table.js"
 */

const PROOFS = [say("Proof by the first solver"), say("Proof by the second solver")];

/** @type {((table: Table) => Action[])[]} One line for each group of items, in order. */
const GROUPS = [
  (table) => (canPause(table) ? [{ label: say("Pause"), run: () => table.run("pause") }] : []),
  (table) => [...table.coach.menu(), ...(table.view.menu?.() ?? []), ...solutionItems(table)],
  (table) => table.setting.menu(),
  printItems,
  referenceItems,
];

/** @type {typeof GROUPS} None of these shows the board. */
const WHILE_PAUSED = [
  (table) => [{ label: say("Resume"), run: () => table.run("pause") }],
  (table) => table.setting.menu(),
];

/** @param {Table} table */
function solutionItems(table) {
  const label = table.frame.solution ? say("Hide solution") : say("Reveal solution");
  return canReveal(table) ? [{ label, run: () => table.run("solution") }] : [];
}

/** @param {Table} table */
function referenceItems(table) {
  const { attempt } = table.play;
  return [
    { label: say("Rules"), run: () => table.run("rules") },
    { label: say("Board as text"), run: () => table.run("text") },
    ...(attempt ? [{ label: say("About this puzzle"), run: () => showAbout(attempt) }] : []),
    { label: say("Settings"), run: () => table.run("settings") },
  ];
}

/** @param {(string | number)[][]} facts */
const factList = (facts) =>
  el(
    "dl",
    { class: "facts" },
    ...facts.flatMap(([term, value]) => [el("dt", {}, term), el("dd", {}, value)]),
  );

/** @param {Attempt} attempt */
function seedInWords({ chart: { seed, asked_difficulty: grade }, racing }) {
  if (seed === null) return racing ? say("Secret until the race ends") : say("puzzle number::None");
  return grade ? `${seed} (${gradeInWords(grade)})` : seed;
}

/** @param {Attempt} attempt */
function showAbout(attempt) {
  const { difficulty, atlas, proofs } = attempt.chart;
  const facts = [
    [say("Difficulty"), gradeInWords(difficulty)],
    ...(atlas ? [[say("Collection"), say("No. {number}", { number: atlas })]] : []),
  ];
  const details = [
    [say("Puzzle number"), seedInWords(attempt)],
    ...proofs.map(({ steps }, at) => [PROOFS[at], counted("{count} step", "{count} steps", steps)]),
  ];
  showSheet(
    say("About this puzzle"),
    el("p", {}, standingInWords(attempt.result ?? attempt)),
    factList(facts),
    el("details", {}, el("summary", {}, say("Details")), factList(details)),
  );
}

/** @param {Table} table */
export function showMenu(table) {
  const opener = find("[data-command=menu]", table.root);
  /** @param {Action} action */
  const item = ({ label, run }) => {
    const button = el("button", { type: "button" }, label);
    button.addEventListener("click", () => {
      dialog.close();
      whileBusy(opener, run);
    });
    return el("li", {}, button);
  };
  const offered = table.play.paused ? WHILE_PAUSED : GROUPS;
  const groups = offered.map((group) => group(table)).filter((actions) => actions.length);
  const lists = groups.map((actions) => el("ul", { class: "menu" }, ...actions.map(item)));
  const dialog = showSheet(say("Menu"), ...lists);
}
