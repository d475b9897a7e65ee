/** What a leaderboard's row offers. The sheet keeps a stray tap from starting a ranked clock. */
import { onPressOfAny } from "../../shell/ui/buttons.js";
import { showSheet } from "../../shell/ui/dialogs.js";
import { el, find } from "../../shell/ui/dom.js";
import "./start.js";

const GHOST =
  "A ghost is that player's progress, played back beside your board. It shows no answers. " +
  "The clock starts with your press.";

onPressOfAny("[data-finish]", ({ dataset: { game, finish }, parentElement: cell }) => {
  const row = /** @type {HTMLElement} */ (cell?.parentElement);
  const start = { "data-start": "ghost", "data-game": game, "data-attempt": finish };
  const actions = el(
    "div",
    { class: "stack" },
    el("button", { type: "button", class: "button primary", ...start }, "Race the ghost"),
    el("a", { class: "button", href: `/replay/${finish}` }, "Watch the replay"),
  );
  const error = el("p", { class: "error", role: "alert" });
  const form = el("form", { class: "stack" }, el("p", {}, GHOST), actions, error);
  showSheet(find("bdi", row).textContent ?? "", form);
});
