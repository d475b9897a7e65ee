/** An earlier finish's progress, played back beside the board on the attempt's own clock. */
import { api, ApiError } from "../../shell/net/api.js";
import { formatTime } from "../../shell/net/clock.js";
import { say } from "../../shell/say.js";
import { el } from "../../shell/ui/dom.js";
import { emblem } from "../../shell/ui/emblem.js";
import { announce } from "../../shell/ui/messages.js";
import { sayView } from "../../shell/ui/say-view.js";
import { html, render } from "../../shell/ui/view.js";
import { rivalCard } from "../race/card.js";
import { stepAt } from "../replay/run.js";

/**
 * @import {Game} from "../../shell/game.js"
 * @import {Attempt, Progress, Schemas} from "../../shell/net/types.js"
 * @import {Table} from "../../shell/play/table.js"
 */

/** @typedef {Schemas["GhostJson"]} Ghost */

const TICK_MS = 100;
const RETRY_MS = 3000;

/**
 * Waits out a lost connection. Null if the server refuses, or the table is put away.
 * @param {Attempt} attempt
 * @param {AbortSignal} signal
 * @returns {Promise<Ghost | null>}
 */
async function ghostOf(attempt, signal) {
  while (!signal.aborted) {
    try {
      return await api("GET", `attempts/${attempt.ghost}/ghost`);
    } catch (error) {
      if (!(error instanceof ApiError)) throw error;
      if (error.status >= 400 && error.status < 429) break;
      await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
    }
  }
  return null;
}

/**
 * Its room is taken at once, so that the board does not move when the ghost arrives.
 * @param {Table} table
 * @param {Game} game
 */
export async function showGhost({ pad, play, signal }, game) {
  const { attempt } = play;
  if (!attempt?.ghost) return;
  let heading = html`<span>${say("Recording")}</span>`;
  const mini = game.mini(attempt.chart.size, attempt.chart.puzzle);
  const list = el("ol", { class: "rivals ghost", "aria-label": say("Recording") });
  /** @type {(words: string, progress?: Progress, status?: "finished" | "present") => void} */
  const draw = (words, progress, status) => {
    mini.draw({ progress: progress ?? null, board: null });
    render(rivalCard({ mini, heading, words, progress, status }), list);
  };
  pad.after(list);
  signal.addEventListener("abort", () => list.remove());
  draw(say("On its way"));
  const ghost = await ghostOf(attempt, signal);
  if (!ghost?.result || signal.aborted) return draw(say("Cannot be shown"));

  const { player, result, steps, total } = ghost;
  const [name, time] = [html`<bdi>${player.name}</bdi>`, formatTime(result.time_ms)];
  heading = html`<span>${emblem(player)}${sayView("{name}'s recording", { name })}</span>`;
  /** @type {Ghost["steps"][number] | undefined} */
  let drawn;
  const tick = () => {
    const elapsed = play.elapsedMs;
    const [step, done] = [stepAt(steps, elapsed), elapsed >= result.time_ms];
    if (done || play.over) clearInterval(ticking);
    if (done && !play.over) announce(say("The recording finished in {time}.", { time }));
    if (step === drawn && !done) return;
    drawn = step;
    const words = done
      ? `${say("Finished")} · ${time}`
      : say("{done} of {total}", { done: step.filled, total });
    draw(words, { ...step, total, score: null }, done ? "finished" : "present");
  };
  const ticking = setInterval(tick, TICK_MS);
  signal.addEventListener("abort", () => clearInterval(ticking));
  tick();
}
