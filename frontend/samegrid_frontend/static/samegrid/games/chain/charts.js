/** The Board menu, and the bar that steps through the atlas. */
import { api, ApiError } from "../../shell/net/api.js";
import { counted, say } from "../../shell/say.js";
import { icon, ICONS, onPress } from "../../shell/ui/buttons.js";
import { ask } from "../../shell/ui/dialogs.js";
import { el } from "../../shell/ui/dom.js";
import { notice } from "../../shell/ui/messages.js";
import { chooseFrom } from "./choose.js";
import { CHAIN } from "./rules.js";

/**
 * @import {Solo, Table} from "../../shell/play/table.js"
 * @import {Schemas} from "../../shell/net/types.js"
 * @typedef {Schemas["AtlasChartJson"]} AtlasChart
 */

const LEGEND = say(
  "Filled is finished, dashed is in progress. A new puzzle's clock starts as it opens.",
);
const STATES = {
  new: say("puzzle::new"),
  in_progress: say("puzzle::in progress"),
  finished: say("puzzle::finished"),
};

/** @param {Table} table @param {Solo} solo */
export function createChartBar({ play, puzzle: { game } }, solo) {
  const current = play.attempt?.chart.atlas ?? null;
  const atlas = async () => (await api("GET", `atlas/${game}?goal=${play.goal}`)).charts;

  /** Not every chart has a circuit; those open as a chain. @param {number} number */
  async function open(number) {
    await play.settled();
    try {
      await solo.open({ game, atlas: number, goal: play.goal });
    } catch (error) {
      if (!(error instanceof ApiError) || error.code !== "no_solution") throw error;
      await solo.open({ game, atlas: number, goal: CHAIN });
      notice(say("No. {number} has no circuit, so its goal is a chain.", { number }));
    }
  }

  /** Leafing through must not start one ranked clock after another. @param {1 | -1} step */
  async function turn(step) {
    const charts = await atlas();
    const at = current ? (current - 1 + step) % charts.length : Math.min(step, 0);
    const { number, state } = /** @type {AtlasChart} */ (charts.at(at));
    const text = say("Its clock starts now, and never pauses.");
    if (
      state === "new" &&
      !(await ask({ title: say("Start No. {number}?", { number }), text, confirm: say("Start") }))
    )
      return;
    await open(number);
  }

  async function showMenu() {
    const charts = await atlas();
    /** @param {AtlasChart} chart */
    function button({ number, state }) {
      const attributes = {
        "aria-label": say("No. {number}, {state}", { number, state: STATES[state] }),
        "aria-current": number === current && "true",
        "data-state": state,
      };
      return el("button", { value: number, ...attributes }, number);
    }
    const shelves = [...new Set(charts.map(({ size }) => size))].map((size) =>
      el(
        "section",
        { class: "chain-shelf" },
        el("h3", {}, counted("About {count} point", "About {count} points", size)),
        el("div", {}, ...charts.filter((chart) => chart.size === size).map(button)),
      ),
    );
    const number = await chooseFrom(say("Boards"), el("p", { class: "muted" }, LEGEND), ...shelves);
    if (number) await open(Number(number));
  }

  /** @param {string} label @param {string} path @param {1 | -1} step */
  const arrow = (label, path, step) =>
    onPress(
      el("button", { type: "button", class: "button", "aria-label": label }, icon(path)),
      () => turn(step),
    );
  const menuButton = el(
    "button",
    { type: "button", class: "button", "aria-haspopup": "dialog" },
    current ? say("Board No. {number}", { number: current }) : say("Board menu"),
  );
  const element = el(
    "div",
    { class: "chain-bar", role: "group", "aria-label": say("Collection") },
    arrow(say("Previous board"), ICONS.left, -1),
    onPress(menuButton, showMenu),
    arrow(say("Next board"), ICONS.right, 1),
  );
  return { element, showMenu };
}
