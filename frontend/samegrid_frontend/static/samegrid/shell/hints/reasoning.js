/** A hint's steps, one at a time, with buttons to go through them. */
import { icon, ICONS } from "../ui/buttons.js";
import { el, setAttributes } from "../ui/dom.js";
import { announce } from "../ui/messages.js";
import { lightOfStep } from "./light.js";

/** @import {Hint, Light} from "./light.js" */

const MOST_RUN_ON = 4;

/**
 * A long argument gets a line for each sentence, and no row or column is parted from its number.
 * @param {string} explanation
 */
function paragraphOf(explanation) {
  const text = explanation.replace(/\b(rows?|columns?|point) (?=\d)/gi, "$1\u00a0");
  const sentences = text.match(/.+?(\. |$)/g) ?? [];
  if (sentences.length <= MOST_RUN_ON) return el("p", {}, text);
  return el("p", {}, ...sentences.map((sentence) => el("span", { class: "sentence" }, sentence)));
}

/**
 * @param {Hint} hint
 * @param {(light: Light) => void} onStep
 */
export function createReasoning(hint, onStep) {
  const { steps } = hint;
  const countOf = (/** @type {number} */ at) =>
    steps.length > 1 ? `Step ${at + 1} of ${steps.length}` : "";
  const items = steps.map(({ title, help_path, explanation }, at) => {
    const name =
      help_path === location.pathname
        ? el("strong", {}, title)
        : el("a", { href: help_path, target: "_blank" }, title);
    const heading = el("p", { class: "technique" }, name, el("span", {}, countOf(at)));
    return el("li", {}, heading, paragraphOf(explanation));
  });
  const arrows = [arrow("Previous step", ICONS.left, -1), arrow("Next step", ICONS.right, 1)];
  let current = 0;

  /** @param {string} label @param {string} path @param {number} way */
  function arrow(label, path, way) {
    const attributes = { type: "button", class: "icon-button step-arrow", "aria-label": label };
    const button = el("button", attributes, icon(path));
    button.addEventListener("click", () => turn(way));
    return button;
  }

  /** @param {number} at */
  function show(at) {
    current = at;
    for (const [index, item] of items.entries()) item.ariaCurrent = index === at ? "step" : null;
    setAttributes(arrows[0], { "aria-disabled": String(at === 0) });
    setAttributes(arrows[1], { "aria-disabled": String(at === steps.length - 1) });
    onStep(lightOfStep(hint, at));
  }

  function speak() {
    const { title, explanation } = steps[current];
    announce([countOf(current), title, explanation].filter(Boolean).join(". "));
  }

  /** @param {number} way */
  function turn(way) {
    if (!steps[current + way]) return;
    show(current + way);
    speak();
  }

  return {
    element: el("ol", { class: "reasoning" }, ...items),
    arrows: steps.length > 1 ? arrows : [],
    show,
    speak,
    turn,
  };
}
