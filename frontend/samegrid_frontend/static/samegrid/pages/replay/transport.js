/** The one clock of a replay, and its controls: play and pause, scrubber and speeds. */
import { Emitter } from "../../shell/emitter.js";
import { formatTime } from "../../shell/net/clock.js";
import { say } from "../../shell/say.js";
import { find, setAttributes } from "../../shell/ui/dom.js";
import { html, render } from "../../shell/ui/view.js";
import { instantsOf } from "./run.js";

/** @import {Run} from "./run.js" */

/** The speed at the start is the slowest that takes no longer than this. */
const COMFORTABLE_MS = 45_000;
/** A tab that was in the background goes on from where it was. */
const LONGEST_FRAME_MS = 500;
/** @type {Record<string, number>} */
const ARROWS = { ArrowRight: 1, ArrowUp: 1, ArrowLeft: -1, ArrowDown: -1 };

/** Emits "time". */
export class Transport extends Emitter {
  now = 0;
  duration = 0;
  #button = find("#play");
  #scrubber = /** @type {HTMLInputElement} */ (find("#scrubber"));
  #speeds = [...find("#speeds").querySelectorAll("input")];
  /** @type {number[]} */
  #instants = [];
  #frame = 0;

  constructor() {
    super();
    this.#button.addEventListener("click", () => this.#toggle());
    this.#scrubber.addEventListener("input", () => this.jumpTo(this.#scrubber.valueAsNumber));
    this.#scrubber.addEventListener("keydown", (event) => this.#onKey(event));
  }

  /** @param {Run[]} runs */
  load(runs) {
    this.duration = Math.max(1, ...runs.map(({ end_ms }) => end_ms));
    this.#instants = instantsOf(runs);
    this.#scrubber.max = String(this.duration);
    if (!this.#speed) {
      const fitting = this.#speeds.find(({ value }) => this.duration / +value <= COMFORTABLE_MS);
      (fitting ?? this.#speeds[this.#speeds.length - 1]).checked = true;
    }
    this.#show(this.now);
  }

  play() {
    if (this.now >= this.duration) this.#show(0);
    let before = performance.now();
    const tick = () => {
      const passed = Math.min(performance.now() - before, LONGEST_FRAME_MS);
      before = performance.now();
      this.#show(this.now + passed * this.#speed);
      this.#schedule(this.now < this.duration ? tick : null);
    };
    this.#schedule(tick);
  }

  /**
   * Pauses there.
   * @param {number} ms
   */
  jumpTo(ms) {
    this.#schedule(null);
    this.#show(ms);
  }

  get #speed() {
    return Number(this.#speeds.find(({ checked }) => checked)?.value ?? 0);
  }

  #toggle() {
    if (this.#frame) this.#schedule(null);
    else this.play();
  }

  /** @param {(() => void) | null} tick */
  #schedule(tick) {
    cancelAnimationFrame(this.#frame);
    this.#frame = tick ? requestAnimationFrame(tick) : 0;
    setAttributes(this.#button, {
      "aria-label": tick ? say("Pause") : say("replay::Play"),
      "data-playing": !!tick,
    });
  }

  /** @param {KeyboardEvent} event */
  #onKey(event) {
    const way = ARROWS[event.key];
    if (event.altKey || event.ctrlKey || event.metaKey || !(way || event.key === " ")) return;
    event.preventDefault();
    if (!way) this.#toggle();
    else if (way > 0) this.jumpTo(this.#instants.find((ms) => ms > this.now) ?? this.duration);
    else this.jumpTo(this.#instants.findLast((ms) => ms < this.now) ?? 0);
  }

  /** @param {number} ms */
  #show(ms) {
    this.now = Math.min(Math.max(0, ms), this.duration);
    const [now, all] = [this.now, this.duration].map(formatTime);
    this.#scrubber.valueAsNumber = this.now;
    this.#scrubber.style.setProperty("--done", String(this.now / this.duration));
    setAttributes(this.#scrubber, {
      "aria-valuetext": say("{done} of {total}", { done: now, total: all }),
    });
    render(html`<strong>${now}</strong> / ${all}`, find("#time"));
    this.emit("time");
  }
}
