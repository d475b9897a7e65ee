/** A hint in words: its summary, and after "Why?" its steps, one at a time. */
import { say } from "../say.js";
import { icon, ICONS } from "../ui/buttons.js";
import { el, find } from "../ui/dom.js";
import { announce } from "../ui/messages.js";
import { html, nothing, render } from "../ui/view.js";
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
      count:
        steps.length > 1
          ? say("Step {step} of {steps}", { step: at + 1, steps: steps.length })
          : say("heading::Why"),
      text: step.explanation,
      light: lightOfStep(hint, at),
    })),
  ];
}

/**
 * @param {Page} page
 * @param {boolean} isCurrent
 */
function pageView({ title, help_path, count, text }, isCurrent) {
  const name =
    help_path === location.pathname
      ? html`<strong>${title}</strong>`
      : html`<a href=${help_path} target="_blank">${title}</a>`;
  // A number or a region's letter stays on the line of the word before it.
  const unbroken = text.replace(/(\p{L}) (?=[\dA-Z]\b)/gu, "$1\u00a0");
  return html`<li aria-current=${isCurrent ? "step" : nothing}>
    <p class="technique">${name} <span>${count}</span></p>
    <p>${unbroken}</p>
  </li>`;
}

/**
 * "Why?" turns into the forward arrow, so that the focus and the thumb stay where they are.
 * @param {number} current
 * @param {number} last
 * @param {(way: number) => void} turn
 */
const arrowsView = (current, last, turn) =>
  html`<button
      type="button"
      class="icon-button step-arrow"
      aria-label=${say("Previous step")}
      ?hidden=${current === 0}
      @click=${() => turn(-1)}
    >
      ${icon(ICONS.left)}
    </button>
    <button
      type="button"
      class="icon-button step-arrow"
      ?data-why=${current === 0}
      aria-label=${current === 0 ? nothing : say("Next step")}
      aria-disabled=${current === last}
      @click=${() => turn(1)}
    >
      ${current === 0 ? say("Why?") : icon(ICONS.right)}
    </button>`;

/**
 * It opens at the summary.
 * @param {Hint} hint
 * @param {(light: Light) => void} onTurn
 */
export function createReasoning(hint, onTurn) {
  const pages = pagesOf(hint);
  const element = el("ol", { class: "reasoning" });
  const arrows = el("div", { class: "hint-arrows" });
  let current = 0;

  function draw() {
    const hadFocus = arrows.matches(":focus-within");
    render(
      pages.map((page, at) => pageView(page, at === current)),
      element,
    );
    render(arrowsView(current, pages.length - 1, turn), arrows);
    if (hadFocus && current === 0) find("[data-why]", arrows).focus();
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
    element,
    arrows,
    /** The turns that can be made from here, for a menu. */
    turns: () =>
      [
        { label: current === 0 ? say("Why?") : say("Next step"), way: 1 },
        { label: say("Step back"), way: -1 },
      ].filter(({ way }) => pages[current + way]),
    speak,
    turn,
  };
}
