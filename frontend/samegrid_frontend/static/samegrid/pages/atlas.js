/** The atlas: arrow keys and the D-pad move over the shelves as they are laid out. */
import { claimController } from "../shell/input/controller.js";
import { saves } from "../shell/play/saves.js";
import { isRightToLeft } from "../shell/say.js";
import { pageData } from "../shell/ui/dom.js";

/** @type {{game: string, goal: string}} */
const page = pageData("page");
const charts = [...document.querySelectorAll("a")].filter((link) => link.dataset.state);
/** The step along a shelf that goes to the right. */
const RIGHTWARDS = isRightToLeft ? -1 : 1;

/**
 * The chart nearest to the same column, in the next row that way.
 * @param {number} from
 * @param {1 | -1} step
 */
function acrossRows(from, step) {
  const { offsetLeft, offsetTop } = charts[from];
  const beyond = charts.filter((chart) => (chart.offsetTop - offsetTop) * step > 0);
  const top = beyond.at(step > 0 ? 0 : -1)?.offsetTop;
  return beyond.findLast(
    (chart) => chart.offsetTop === top && (chart.offsetLeft - offsetLeft) * RIGHTWARDS <= 0,
  );
}

/** @type {Record<string, (from: number) => HTMLElement | undefined>} */
const WAYS = {
  Left: (from) => charts[from - RIGHTWARDS],
  Right: (from) => charts[from + RIGHTWARDS],
  Up: (from) => acrossRows(from, -1),
  Down: (from) => acrossRows(from, 1),
};

const focused = () => charts.findIndex((chart) => chart === document.activeElement);

/**
 * @param {string} way
 * @returns {boolean} Whether there was a chart that way.
 */
function move(way) {
  const next = focused() < 0 ? undefined : WAYS[way]?.(focused());
  next?.focus();
  return Boolean(next);
}

/** One who has just left a chart finds it under the cursor, on its own goal's shelves. */
function returnToChart() {
  if (!document.referrer.startsWith(`${location.origin}/play/${page.game}`)) return;
  const [latest] = saves.recent();
  const attempt = latest?.game === page.game ? saves.read(latest.id)?.attempt : null;
  if (!attempt?.chart.atlas) return;
  const chart = `chart-${attempt.chart.atlas}`;
  if (attempt.goal === page.goal) document.getElementById(chart)?.focus();
  else if (!location.search) location.replace(`?goal=${attempt.goal}#${chart}`);
}

document.addEventListener("keydown", (event) => {
  if (event.altKey || event.ctrlKey || event.metaKey) return;
  if (event.key.startsWith("Arrow") && move(event.key.slice("Arrow".length)))
    event.preventDefault();
});

claimController((button) => {
  // The page before this one is often the chart from which B has just come.
  if (button === "B") location.assign("/");
  else if (button in WAYS && document.activeElement === document.body) {
    (charts.find((chart) => chart.dataset.state !== "finished") ?? charts[0]).focus();
  } else if (!move(button)) {
    // Off the top or the bottom row, the page's other controls come next.
    if (focused() >= 0 && button === "Up") charts[0].focus();
    return focused() >= 0 && button === "Down";
  }
  return true;
}, new AbortController().signal);

returnToChart();
