/** Making a tournament: from a ready set, from one's own rounds, or as a Rush. */
import { api, ApiError } from "../shell/net/api.js";
import { pageLeft } from "../shell/net/navigation.js";
import { say } from "../shell/say.js";
import { onPressOfAny, onSubmit } from "../shell/ui/buttons.js";
import { ask } from "../shell/ui/dialogs.js";
import { el, fieldsOf, find, pageData, setAttributes, setText } from "../shell/ui/dom.js";
import { deviceZone } from "../shell/ui/local-times.js";
import { roundsField } from "./tournament/rounds-field.js";
import { readFault, readTeams } from "./tournament/settings.js";

/** @typedef {import("../shell/net/types.js").Schemas["TournamentSettings"]} Settings */

/** @type {{games: import("./tournament/rounds-field.js").Offered[], most_rounds: number}} */
const page = pageData("page");
/** @type {HTMLFormElement} */
const options = find("#options");
const rounds = roundsField(find("#rounds"), page.games, page.most_rounds);
const fault = el("p", { id: "fault", class: "error" });

/** @type {Record<string, string>} For where the server's words are meant for programs. */
const PLAINER = {
  starts_at: say("Choose a day and a time that are still to come, and less than a year away."),
  games: say("Choose at least one game."),
};

function clearFault() {
  fault.remove();
  for (const control of document.querySelectorAll("[aria-invalid]")) {
    setAttributes(control, { "aria-invalid": null, "aria-describedby": null });
  }
}

/**
 * @param {{field: string, words: string}} refusal
 * @returns {boolean} Whether the page has that field.
 */
function showFault({ field, words }) {
  const setting = document.querySelector(`[data-setting="${field}"]`);
  if (!setting) return false;
  setText(fault, PLAINER[field] ?? words);
  setting.append(fault);
  setting.closest("details")?.toggleAttribute("open", true);
  const control = find("input, select", setting);
  setAttributes(control, { "aria-invalid": "true", "aria-describedby": fault.id }).focus();
  setting.scrollIntoView({ block: "center" });
  return true;
}

/** What holds for every format. */
function sharedSettings() {
  const typed = fieldsOf(new FormData(options));
  return {
    name: typed.name.trim(),
    teams: readTeams(typed.teams),
    pick_teams: "pick_teams" in typed,
    // A half-typed time has no value, and must be refused and not taken as none.
    starts_at: options.starts_at.validity.badInput
      ? 0
      : new Date(typed.starts_at).getTime() || null,
    club: typed.club || null,
    organiser_plays: "organiser_plays" in typed,
  };
}

/**
 * The tournament is made by then, so a refusal must not invite a second press.
 * @param {string} club
 * @param {string} tournament
 */
async function repeatWeekly(club, tournament) {
  try {
    await api("POST", `clubs/${club}/repeats`, { tournament, zone: deviceZone() });
  } catch (error) {
    if (!(error instanceof ApiError)) throw error;
    await ask({
      title: say("It is made, but does not repeat"),
      text: error.message,
      confirm: say("Open it"),
    });
  }
}

/**
 * @param {string} usualName
 * @param {Omit<Settings, keyof ReturnType<typeof sharedSettings>>} format
 */
async function make(usualName, format) {
  clearFault();
  const shared = sharedSettings();
  const isWeekly = options.weekly?.checked;
  if (isWeekly && (shared.starts_at === null || !options.querySelector("[data-owned]:checked"))) {
    showFault({
      field: "weekly",
      words: say("To repeat it, choose your own club and a start time."),
    });
    return;
  }
  try {
    const settings = { ...shared, ...format, name: shared.name || usualName };
    const { code } = await api("POST", "tournaments", settings);
    if (isWeekly && shared.club) await repeatWeekly(shared.club, code);
    location.assign(`/t/${code}`);
  } catch (error) {
    const refusal = error instanceof ApiError && readFault(error.message);
    if (refusal && showFault(refusal)) return;
    throw error;
  }
  await pageLeft();
}

setText(find("#zone"), say("In your time, {zone}.", { zone: deviceZone().replaceAll("_", " ") }));
options.addEventListener("submit", (event) => event.preventDefault());

onPressOfAny("[data-ready-set]", ({ dataset }) =>
  make(dataset.title ?? "", { format: "rounds", ready_set: dataset.readySet }),
);
onPressOfAny("[data-ready-rush]", () => make(say("Rush"), { format: "rush" }));
onSubmit(find("#own-rounds"), (data) => {
  const break_s = data.get("break_s") ? Number(data.get("break_s")) : null;
  return make(say("Tournament"), { format: "rounds", rounds, break_s });
});
onSubmit(find("#own-rush"), (data) => {
  // The server refuses an empty list.
  const games = /** @type {Settings["games"]} */ (data.getAll("games"));
  return make(say("Rush"), { format: "rush", games, duration_s: Number(data.get("duration_s")) });
});
