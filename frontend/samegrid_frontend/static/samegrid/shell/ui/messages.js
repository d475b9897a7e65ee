/** Words for the player that belong to the whole page. */
import { say } from "../say.js";
import { el, find } from "./dom.js";

const ANNOUNCEMENT_LIFE_MS = 10_000;

/**
 * Said politely by screen readers, and not shown.
 * @param {string} text
 */
export function announce(text) {
  const line = el("p", {}, text);
  find("#announcer").append(line);
  setTimeout(() => line.remove(), ANNOUNCEMENT_LIFE_MS);
}

/**
 * Floats over the page, so that nothing moves, until it is dismissed or replaced.
 * @param {string} text
 */
export function notice(text) {
  const dismiss = el("button", { type: "button", class: "button quiet" }, say("OK"));
  const box = el("div", { class: "notice" }, el("p", {}, text), dismiss);
  dismiss.addEventListener("click", () => box.remove());
  find("#notices").replaceChildren(box);
}
