/** What a leaderboard's row offers. The sheet keeps a stray tap from starting a ranked clock. */
import { api, currentPlayer } from "../../shell/net/api.js";
import { onPressOfAny } from "../../shell/ui/buttons.js";
import { showSheet } from "../../shell/ui/dialogs.js";
import { el, find } from "../../shell/ui/dom.js";
import "./start.js";

const GHOST =
  "A ghost is that player's progress, played back beside your board. It shows no answers.";

/** @type {Record<string, string>} */
const CLOCK = {
  fresh: "The clock starts with your press.",
  resumed:
    "You have started this puzzle, and its clock is still running. You will go on from where " +
    "you left off, and the ghost will be as far on as your clock.",
  practice: "You have met this puzzle before, so another try is practice.",
};

/**
 * Someone who is no player yet has started nothing, and does not become one by looking.
 * @param {string} [finish]
 */
const startOn = async (finish) =>
  currentPlayer() ? (await api("GET", `attempts/${finish}/outlook`)).start : "fresh";

onPressOfAny("[data-finish]", async ({ dataset: { game, finish }, parentElement: cell }) => {
  const row = /** @type {HTMLElement} */ (cell?.parentElement);
  const words = `${GHOST} ${CLOCK[await startOn(finish)]}`;
  const start = { "data-start": "ghost", "data-game": game, "data-attempt": finish };
  const actions = el(
    "div",
    { class: "stack" },
    el("button", { type: "button", class: "button primary", ...start }, "Race the ghost"),
    el("a", { class: "button", href: `/replay/${finish}` }, "Watch the replay"),
  );
  const error = el("p", { class: "error", role: "alert" });
  const form = el("form", { class: "stack" }, el("p", {}, words), actions, error);
  showSheet(find("bdi", row).textContent ?? "", form);
});
