/** The review of each person's finish on show. Its marks move the replay. */
import { find } from "../../shell/ui/dom.js";
import { html, nothing, render } from "../../shell/ui/view.js";
import { createReview } from "../review/review.js";

/**
 * @import {Mark} from "../review/review.js"
 * @import {Run} from "./run.js"
 * @import {Transport} from "./transport.js"
 */

/** @type {WeakMap<Run, HTMLElement>} */
const made = new WeakMap();
const asked = {
  id: location.pathname.split("/").at(-1),
  seq: Number(new URLSearchParams(location.search).get("move")),
};

/**
 * @param {Run} run
 * @param {Transport} transport
 */
function reviewOf(run, transport) {
  if (!run.result || made.has(run)) return made.get(run);
  /** @param {Mark} mark */
  const show = (mark) => {
    run.pointed = mark;
    transport.jumpTo(run.positions[mark.seq].at_ms);
    find(".replay-boards").scrollIntoView({ block: "nearest" });
  };
  const { root, loaded } = createReview(run, run.result, { show });
  loaded.then((panel) => {
    const marks = panel && run.id === asked.id ? [...panel.mistakes, ...panel.guesses] : [];
    const mark = marks.find(({ seq }) => seq === asked.seq);
    if (mark) show(mark);
  });
  made.set(run, root);
  return root;
}

/**
 * @param {Run[]} runs
 * @param {Transport} transport
 */
export function showReviews(runs, transport) {
  const finishes = runs.filter(({ result }) => result && result.practice_reason !== "pacer");
  const items = finishes.map(
    (run) =>
      html`<li>
        ${runs.length > 1 ? html`<h3>${run.name()}</h3>` : nothing} ${reviewOf(run, transport)}
      </li>`,
  );
  render(items, find("#reviews ul"));
  find("#reviews").hidden = !items.length;
}
