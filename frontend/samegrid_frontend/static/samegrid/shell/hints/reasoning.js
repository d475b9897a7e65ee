/** A hint in words: its summary, and after "Why?" its steps, one at a time. */
import { icon, ICONS } from "../ui/buttons.js";
import { el, fill, setAttributes } from "../ui/dom.js";
import { announce } from "../ui/messages.js";
import { lightOfStep, lightOfSummary } from "./light.js";

/**
 * @import {Hint, Light} from "./light.js"
 * @typedef {{title: string, help_path: string, count: string, text: string, light: Light}} Page
 */

/**
 * @param {Hint} hint
 * @returns {Page[]}
 */
function pagesOf(hint) {
  const { steps } = hint;
  return [
    { ...hint, count: "", text: hint.summary, light: lightOfSummary(hint) },
    ...steps.map((step, at) => ({
      ...step,
      count: steps.length > 1 ? `Step ${at + 1} of ${steps.length}` : "Why",
      text: step.explanation,
      light: lightOfStep(hint, at),
    })),
  ];
}

/** @param {Page} page */
function drawPage({ title, help_path, count, text }) {
  const name =
    help_path === location.pathname
      ? el("strong", {}, title)
      : el("a", { href: help_path, target: "_blank" }, title);
  const unbroken = text.replace(/\b(rows?|columns?|point|region) (?=\d|[A-Z]\b)/gi, "$1\u00a0");
  const heading = el("p", { class: "technique" }, name, el("span", {}, count));
  return el("li", {}, heading, el("p", {}, unbroken));
}

/**
 * It opens at the summary.
 * @param {Hint} hint
 * @param {(light: Light) => void} onTurn
 */
export function createReasoning(hint, onTurn) {
  const pages = pagesOf(hint);
  const items = pages.map(drawPage);
  // "Why?" turns into the forward arrow, so that the focus and the thumb stay where they are.
  const [back, forward] = [-1, 1].map((way) => {
    const button = el("button", { type: "button", class: "icon-button step-arrow" });
    button.addEventListener("click", () => turn(way));
    return button;
  });
  fill(setAttributes(back, { "aria-label": "Previous step" }), icon(ICONS.left));
  let current = 0;

  function draw() {
    for (const [at, item] of items.entries()) item.ariaCurrent = at === current ? "step" : null;
    if (current === 0 && document.activeElement === back) forward.focus();
    back.hidden = current === 0;
    fill(forward, current === 0 ? "Why?" : icon(ICONS.right));
    setAttributes(forward, {
      "data-why": current === 0,
      "aria-label": current > 0 && "Next step",
      "aria-disabled": String(current === pages.length - 1),
    });
  }

  function speak() {
    const { count, title, text } = pages[current];
    announce([count, title, text].filter(Boolean).join(". "));
  }

  /** @param {number} way */
  function turn(way) {
    if (!pages[current + way]) return;
    current += way;
    draw();
    onTurn(pages[current].light);
    speak();
  }

  draw();
  return {
    element: el("ol", { class: "reasoning" }, ...items),
    arrows: [back, forward],
    /** The turns that can be made from here, for a menu. */
    turns: () =>
      [
        { label: current === 0 ? "Why?" : "Next step", way: 1 },
        { label: "Step back", way: -1 },
      ].filter(({ way }) => pages[current + way]),
    speak,
    turn,
  };
}
