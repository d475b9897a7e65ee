/** Sharing a finish. Its link is made by the first press that needs it, so only then is it "sent". */
import { api, send, unlessRefused } from "../../shell/net/api.js";
import { formatTime } from "../../shell/net/clock.js";
import { LivePanel } from "../../shell/net/live-panel.js";
import { say } from "../../shell/say.js";
import { pressed, whileBusy } from "../../shell/ui/buttons.js";
import { el, find } from "../../shell/ui/dom.js";
import { copy, share } from "../../shell/ui/share.js";
import { sharedLink } from "../../shell/ui/shared-links.js";
import { html, nothing, render } from "../../shell/ui/view.js";
import { friendsToChallenge } from "../friends/sending.js";
import { repliesView } from "./replies.js";

/**
 * @import {Connection} from "../../shell/net/connection.js"
 * @import {Attempt, Challenge, Result} from "../../shell/net/types.js"
 * @import {Reply} from "./replies.js"
 */

/**
 * @typedef {object} Finish
 * @property {Attempt} attempt
 * @property {Result} result
 * @property {string} title The puzzle's, such as "Futoshiki 5×5".
 * @property {Connection} connection
 * @property {AbortSignal} [signal]
 */

/**
 * By path, since the site may be open under another name than its public one.
 * @param {Challenge} challenge
 */
const cardOf = ({ code }) => `/c/${code}/card.png`;

/** @type {["time" | "score", string][]} */
const MEASURES = [
  ["time", say("Quicker time wins")],
  ["score", say("Higher score wins")],
];

const AS_TEXT = {
  label: say("Copy text"),
  note: say("It gives nothing away."),
  done: say("Text copied."),
};
const AS_PORTABLE_LINK = {
  label: say("Copy link for any site"),
  note: say("This link works on any Samegrid site, but its score is not checked."),
  done: say("Link copied."),
};

/** @type {(label: string, work: () => unknown) => unknown} */
const button = (label, work) =>
  html`<button type="button" class="button" @click=${pressed(work)}>${label}</button>`;

export class Sharing {
  root = el("div", { class: "sharing stack" });
  #finish;
  #scored;
  #friends;
  /** @type {Challenge | undefined} */
  #challenge;
  /** @type {Reply[] | undefined} */
  #replies;
  /** @type {"time" | "score" | undefined} What the player has picked. */
  #by;
  #following = new AbortController();
  #status = "";
  /** Which of the texts was last copied. */
  #copied = "";

  /** @param {Finish} finish */
  constructor(finish) {
    this.#finish = finish;
    this.#scored = finish.result.ranked && !finish.result.held && !finish.result.pending;
    this.#friends = friendsToChallenge(finish.attempt.id, () => this.#link());
    finish.signal?.addEventListener("abort", () => this.#following.abort());
    this.#draw();
    this.#recall();
  }

  /** Brings the ways to share into view. */
  show() {
    this.root.scrollIntoView({ block: "nearest" });
    find("h3", this.root).focus({ preventScroll: true });
  }

  /** For a button elsewhere on the page. A copy is confirmed here, so this comes into view. */
  async send() {
    await this.#shareLink();
    if (this.#status) this.show();
  }

  get #measure() {
    const made = this.#challenge?.by ?? "time";
    return this.#by ?? (made === "time" ? "time" : "score");
  }

  /** Each measure has a link of its own, so one that is already sent keeps its rule. */
  #measureView() {
    /** @param {"time" | "score"} by */
    const pick = (by) => {
      this.#following.abort();
      this.#by = by;
      this.#challenge = this.#replies = undefined;
      this.#status = this.#copied = "";
      this.#draw();
    };
    const choices = MEASURES.map(
      ([by, label]) =>
        html`<label>
          <input
            type="radio"
            name="by"
            .checked=${by === this.#measure}
            @change=${() => pick(by)}
          />
          ${label}
        </label>`,
    );
    return html`<div class="segments" role="radiogroup" aria-label=${say("What wins")}>
      ${choices}
    </div>`;
  }

  #draw() {
    const { chart, goal } = this.#finish.attempt;
    const [copyLabel, shareLabel] = this.#scored
      ? [say("Copy challenge link"), say("Share challenge")]
      : [say("Copy puzzle link"), say("Share puzzle")];
    const replies = html`<div>
      <h3>${say("Replies")}</h3>
      <div aria-live="polite">${this.#replies ? repliesView(this.#replies) : nothing}</div>
    </div>`;
    const view = html`
      <h3 tabindex="-1">
        ${this.#scored ? say("Challenge a friend") : say("Share this puzzle, without a score")}
      </h3>
      ${this.#scored ? this.#measureView() : nothing} ${this.#friends}
      <div class="actions">
        ${button(copyLabel, () => this.#copyLink())} ${button(shareLabel, () => this.#shareLink())}
        ${this.#scored ? button(say("Download result card"), () => this.#download()) : nothing}
      </div>
      <p class="muted" role="status">${this.#status || nothing}</p>
      ${this.#scored ? this.#preview() : nothing} ${this.#challenge ? replies : nothing}
      <div class="links">
        <a href="/leaderboards?chart=${chart.id}&goal=${goal}"
          >${say("This puzzle's leaderboard")}</a
        >
      </div>
    `;
    render(view, this.root);
  }

  #preview() {
    /** @param {{currentTarget: HTMLDetailsElement}} event */
    const linkIfOpen = ({ currentTarget: details }) =>
      details.open && whileBusy(find("summary", details), () => this.#link());
    return html`<details ?open=${Boolean(this.#challenge)} @toggle=${linkIfOpen}>
      <summary>${say("Preview the card, or copy a text")}</summary>
      ${this.#challenge ? this.#waysToShare(this.#challenge) : nothing}
    </details>`;
  }

  /** @param {Challenge} challenge */
  #waysToShare(challenge) {
    const { url, portable_url } = challenge;
    return html`<div class="stack">
      <img
        src=${sharedLink(cardOf(challenge))}
        width="1200"
        height="630"
        alt=${say("Your result card")}
      />
      ${this.#copyable(AS_TEXT, `${this.#boast} ${sharedLink(url)}`)}
      ${portable_url ? this.#copyable(AS_PORTABLE_LINK, sharedLink(portable_url)) : nothing}
    </div>`;
  }

  /**
   * @param {typeof AS_TEXT} words
   * @param {string} text
   */
  #copyable({ label, note, done }, text) {
    const copyIt = async () => {
      this.#copied = (await copy(text)) ? label : "";
      this.#draw();
    };
    return html`<div class="copyable">
      <p class="aside" .textContent=${text}></p>
      <div class="links">
        <button type="button" @click=${pressed(copyIt)}>${label}</button>
      </div>
      <p class="muted" role="status">${this.#copied === label ? done : note}</p>
    </div>`;
  }

  get #boast() {
    const { title, result } = this.#finish;
    if (!this.#scored) return say("Try this puzzle on Samegrid: {puzzle}.", { puzzle: title });
    const values = { puzzle: title, time: formatTime(result.time_ms), score: String(result.score) };
    if (this.#measure === "time")
      return say("I solved {puzzle} in {time}. Can you beat my time?", values);
    return say("I scored {score} in {time} on {puzzle}. Can you beat my score?", values);
  }

  async #address() {
    return sharedLink((await this.#link()).url);
  }

  async #copyLink() {
    this.#confirm(say("Link copied."), await copy(this.#address()));
  }

  async #shareLink() {
    this.#confirm(say("Text and link copied."), await share(this.#boast, this.#address()));
  }

  async #download() {
    el("a", {
      href: sharedLink(`${cardOf(await this.#link())}?download=1`),
      download: true,
    }).click();
  }

  /**
   * @param {string} words
   * @param {boolean} copied
   */
  #confirm(words, copied) {
    this.#status = copied ? words : "";
    this.#draw();
  }

  /** A link made earlier may have replies by now. */
  async #recall() {
    const made = await unlessRefused(api("GET", `attempts/${this.#finish.attempt.id}/challenge`));
    const challenge = made?.challenge;
    if (challenge && !this.#by && (challenge.score !== null) === this.#scored)
      this.#adopt(challenge);
  }

  /** @returns {Promise<Challenge>} */
  async #link() {
    if (this.#challenge) return this.#challenge;
    const by = this.#by;
    const request = { attempt: this.#finish.attempt.id, puzzle_only: !this.#scored, by };
    const made = await api("POST", "challenges", request);
    return by === this.#by ? this.#adopt(made) : this.#link();
  }

  /** @param {Challenge} challenge */
  #adopt(challenge) {
    if (this.#challenge) return this.#challenge;
    this.#challenge = challenge;
    this.#draw();
    if (this.#finish.signal?.aborted) return challenge;
    this.#following = new AbortController();
    new LivePanel({
      read: () => send("GET", `panels/challenges/${challenge.code}`),
      draw: (panel) => {
        this.#replies = panel.challenge.replies;
        this.#draw();
      },
      connection: this.#finish.connection,
      signal: this.#following.signal,
    });
    return challenge;
  }
}
