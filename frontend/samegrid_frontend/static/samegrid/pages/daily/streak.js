/** What a finished daily did for the streak, and the way back to the others. */
import { api, ApiError } from "../../shell/net/api.js";
import { el, fill } from "../../shell/ui/dom.js";

/** @import {Attempt} from "../../shell/net/types.js" */

/**
 * Stays empty unless the attempt is on today's daily.
 * @param {Attempt} attempt
 */
export function dailyPanel({ game, chart }) {
  const panel = el("div", { class: "daily-done" });
  api("GET", "dailies").then(
    (/** @type {{dailies: {chart: string | null, state: string}[], streaks: any}} */ today) => {
      if (!today.dailies.some((daily) => daily.chart === chart.id)) return;
      const { current } = today.streaks[game];
      const left = today.dailies.filter(({ state }) => state !== "finished").length;
      const onward = left ? `Today's other dailies: ${left} to go` : "See all of today's dailies";
      fill(
        panel,
        el("h3", {}, current ? `Daily done: ${current}-day streak` : "Daily done"),
        el("div", { class: "links" }, el("a", { href: "/daily" }, onward)),
      );
    },
    (error) => {
      if (!(error instanceof ApiError)) throw error;
    },
  );
  return panel;
}
