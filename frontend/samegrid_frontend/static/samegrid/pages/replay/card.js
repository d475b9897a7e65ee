/** A recorded player as a race shows a live one: small board, name, state and bar. */
import { el, setAttributes, setText } from "../../shell/ui/dom.js";

/**
 * @import {Game, Mini} from "../../shell/game.js"
 * @import {Chart} from "../../shell/net/types.js"
 */

/**
 * @param {Game} game
 * @param {Chart} chart
 * @param {Element} name
 */
export function recordedCard(game, { size, puzzle }, name) {
  const mini = game.mini(size, puzzle);
  const state = el("span", { class: "muted" });
  const bar = el("span", { class: "bar" });
  const element = el(
    "li",
    { class: "rival" },
    el("div", { class: "mini" }, mini.element),
    el("div", { class: "caption" }, name, state, bar),
  );

  /**
   * @param {Parameters<Mini["draw"]>[0]} seen
   * @param {string} words
   * @param {boolean} finished
   */
  function draw(seen, words, finished) {
    const { filled = 0, total = 1 } = seen.progress ?? {};
    mini.draw(seen);
    setText(state, words);
    setAttributes(element, { "data-status": finished && "finished" });
    bar.style.setProperty("--done", String(finished ? 1 : filled / (total || 1)));
  }

  return { element, draw };
}
