/** One player, live or recorded: a small board, a name, a state and a bar. */
import { el, setAttributes, setText } from "../../shell/ui/dom.js";
import { shareDone } from "./order.js";

/**
 * @import {Mini} from "../../shell/game.js"
 * @import {Racer} from "../../shell/net/types.js"
 */

/**
 * @param {Mini | null} mini
 * @param {...Element} heading What comes before the state.
 */
export function rivalCard(mini, ...heading) {
  const state = el("span", { class: "muted" });
  const bar = el("span", { class: "bar" });
  const element = el(
    "li",
    { class: "rival" },
    mini && el("div", { class: "mini" }, mini.element),
    el("div", { class: "caption" }, ...heading, state, bar),
  );

  /**
   * @param {Parameters<Mini["draw"]>[0]} seen
   * @param {string} words
   * @param {Racer["status"]} [status]
   */
  function draw(seen, words, status = "present") {
    mini?.draw(seen);
    setText(state, words);
    setAttributes(element, { "data-status": status });
    bar.style.setProperty("--done", String(status === "finished" ? 1 : shareDone(seen.progress)));
  }

  return { element, draw };
}
