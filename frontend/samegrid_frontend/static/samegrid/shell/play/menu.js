/** The table's menu. */
import { whileBusy } from "../ui/buttons.js";
import { showSheet } from "../ui/dialogs.js";
import { el, find } from "../ui/dom.js";
import { counted, gradeInWords, standingInWords } from "../ui/words.js";
import { canReveal } from "./assist.js";
import { canPause } from "./pause.js";
import { printItems } from "./printing.js";

/**
 * @import {Attempt} from "../net/types.js"
 * @import {Action} from "../ui/buttons.js"
 * @import {Table} from "./table.js"
 */

const SOLVERS = ["the first solver", "the second solver"];

/** @type {((table: Table) => Action[])[]} One line for each group of items, in order. */
const GROUPS = [
  (table) => (canPause(table) ? [{ label: "Pause", run: () => table.run("pause") }] : []),
  (table) => [...table.coach.menu(), ...(table.view.menu?.() ?? []), ...solutionItems(table)],
  (table) => table.setting.menu(),
  printItems,
  referenceItems,
];

/** @type {typeof GROUPS} None of these shows the board. */
const WHILE_PAUSED = [
  (table) => [{ label: "Resume", run: () => table.run("pause") }],
  (table) => table.setting.menu(),
];

/** @param {Table} table */
function solutionItems(table) {
  const label = table.frame.solution ? "Hide solution" : "Reveal solution";
  return canReveal(table) ? [{ label, run: () => table.run("solution") }] : [];
}

/** @param {Table} table */
function referenceItems(table) {
  const { attempt } = table.play;
  return [
    { label: "Rules", run: () => table.run("rules") },
    { label: "Board as text", run: () => table.run("text") },
    ...(attempt ? [{ label: "About this puzzle", run: () => showAbout(attempt) }] : []),
    { label: "Settings", run: () => table.run("settings") },
  ];
}

/** @param {Attempt} attempt */
function showAbout(attempt) {
  const { seed, difficulty, asked_difficulty, atlas, proofs } = attempt.chart;
  const recipe = seed !== null && asked_difficulty ? `${seed} (${asked_difficulty})` : seed;
  const facts = [
    ["Grade", gradeInWords(difficulty)],
    ["Seed", recipe ?? (attempt.racing ? "Secret until the race ends" : "None")],
    ...(atlas ? [["Atlas number", atlas]] : []),
    ...proofs.map(({ steps }, at) => [`Proof by ${SOLVERS[at]}`, counted(steps, "step")]),
  ];
  showSheet(
    "About this puzzle",
    el("p", {}, standingInWords(attempt.result ?? attempt)),
    el(
      "dl",
      { class: "facts" },
      ...facts.flatMap(([term, value]) => [el("dt", {}, term), el("dd", {}, value)]),
    ),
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
  const dialog = showSheet("Menu", ...lists);
}
