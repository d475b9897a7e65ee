/** The host's settings. The page's template has the fields, since each game brings its own. */
import { formatClock } from "../../shell/net/clock.js";
import { say } from "../../shell/say.js";
import { showingRefusal } from "../../shell/ui/buttons.js";
import { puzzleChoice } from "../../shell/ui/choices.js";
import { find } from "../../shell/ui/dom.js";
import { keepGradeInReach, offerGrades } from "../../shell/ui/grades.js";
import { html, live, render } from "../../shell/ui/view.js";
import { likePuzzle } from "./like-puzzle.js";
import { page } from "./page.js";
import { ratedInWords } from "./words.js";

/**
 * @import {Race} from "../../shell/net/types.js"
 * @import {Room} from "./room.js"
 */

const SWITCHES = /** @type {const} */ (["host_races", "locked", "show_boards"]);
const TIME_LIMITS_S = [1, 2, 5, 10, 20, 30, 60].map((minutes) => minutes * 60);
const SERIES_LENGTHS = [null, 2, 3, 4, 5, 10];

/**
 * @template {number | null} V
 * @param {V[]} offered
 * @param {V} chosen The API allows values that the list does not offer.
 * @param {(value: V) => string} label
 */
const options = (offered, chosen, label) =>
  [...new Set([...offered, chosen])].map(
    (value) =>
      html`<option value=${value ?? ""} .selected=${live(value === chosen)}>
        ${label(value)}
      </option>`,
  );

/** @param {Race} race */
function lengthsView({ time_limit_s, series, least_first_to }) {
  const limits = options(TIME_LIMITS_S, time_limit_s, (seconds) =>
    TIME_LIMITS_S.includes(seconds)
      ? say("{minutes} min", { minutes: seconds / 60 })
      : formatClock(seconds * 1000),
  );
  const targets = options(
    SERIES_LENGTHS.filter((wins) => !wins || wins >= least_first_to),
    series.first_to,
    (wins) => (wins ? say("First to {wins}", { wins }) : say("No set end")),
  );
  return html`
    <label class="field"
      >${say("Time limit")}
      <select name="time_limit_s">
        ${limits}
      </select></label
    >
    <label class="field"
      >${say("Series")}
      <select name="first_to">
        ${targets}
      </select></label
    >
  `;
}

/**
 * @param {HTMLFormElement} form
 * @param {Race} race
 */
function drawSettings(form, race) {
  const { game, size, difficulty, goal, mode } = race;
  render(lengthsView(race), find("#lengths"));
  render(ratedInWords(race), find("#rated"));
  for (const name of SWITCHES) form[name].checked = race[name];
  for (const [name, value] of Object.entries({ game, size, goal, mode })) {
    if (form[name]) form[name].value = value;
  }
  offerGrades(form, difficulty);
  if (document.activeElement !== form.seed) form.seed.value = race.seed ?? "";
  find("#supplied").hidden = !race.custom;
  find("fieldset", form).toggleAttribute("disabled", !race.hosting);
}

/**
 * @param {HTMLFormElement} form
 * @param {string} name The field that changed.
 * @param {Race} race
 */
function changeOf(form, name, race) {
  const data = new FormData(form);
  if (name === "game") return likePuzzle(page.grades, race, form.game.value);
  if (name === "mode") return { mode: data.get(name) };
  if (name === "time_limit_s" || name === "first_to")
    return { [name]: Number(data.get(name)) || null };
  return SWITCHES.some((each) => each === name) ? { [name]: data.has(name) } : puzzleChoice(data);
}

/**
 * Sends changes one after another, and leaves the fields alone while any is unsaved.
 * @param {Room} room
 * @param {HTMLFormElement} form
 */
export function settingsForm(room, form) {
  let saving = Promise.resolve();
  let unsaved = 0;
  const draw = () => unsaved || drawSettings(form, room.race);

  keepGradeInReach(form);
  form.addEventListener("change", ({ target }) => {
    const { name } = /** @type {HTMLInputElement} */ (target);
    const send = () => room.request("PATCH", "", changeOf(form, name, room.race));
    unsaved++;
    saving = saving.then(async () => {
      await showingRefusal(send, find(".error", form));
      unsaved--;
      draw();
    });
  });
  return { draw, saved: () => saving };
}
