/** Sharing a finish. Its link is made by the first press that needs it, so only then is it "sent". */
import { api, ApiError } from "../../shell/net/api.js";
import { formatTime } from "../../shell/net/clock.js";
import { LiveParts } from "../../shell/net/live-parts.js";
import { actionButton, onPress, whileBusy } from "../../shell/ui/buttons.js";
import { el, fill, setText } from "../../shell/ui/dom.js";
import { copy, share } from "../../shell/ui/share.js";

/**
 * @import {Connection} from "../../shell/net/connection.js"
 * @import {Attempt, Challenge, Result} from "../../shell/net/types.js"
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
const pathOf = ({ code }) => `/c/${code}`;

export class Sharing {
  root = el("div", { class: "sharing stack" });
  #status = el("p", { class: "muted", role: "status" });
  #more = el("details");
  #replies = el("div");
  #finish;
  #scored;
  /** @type {Challenge | undefined} */
  #challenge;

  /** @param {Finish} finish */
  constructor(finish) {
    const { attempt, result } = finish;
    this.#finish = finish;
    this.#scored = result.ranked && !result.held;
    const board = `/leaderboards?chart=${attempt.chart.id}&goal=${attempt.goal}`;
    fill(
      this.root,
      el("h3", {}, this.#scored ? "Challenge a friend" : "Share this puzzle, without a score"),
      el("div", { class: "actions" }, ...this.#actions().map(actionButton)),
      this.#status,
      this.#scored && this.#details(),
      this.#replies,
      el("div", { class: "links" }, el("a", { href: board }, "This puzzle's leaderboard")),
    );
    this.#recall();
  }

  get #boast() {
    const { title, result } = this.#finish;
    if (!this.#scored) return `Try this ${title} puzzle on Samegrid.`;
    return `I scored ${result.score} in ${formatTime(result.time_ms)} on ${title}. Can you beat it?`;
  }

  #actions() {
    const noun = this.#scored ? "challenge" : "puzzle";
    const copyLink = async () => this.#confirm("Link", await copy((await this.#link()).url));
    const shareLink = async () =>
      this.#confirm("Text and link", await share(this.#boast, (await this.#link()).url));
    const download = async () => {
      const href = `${pathOf(await this.#link())}/card.png?download=1`;
      el("a", { href, download: true }).click();
    };
    return [
      { label: `Copy ${noun} link`, run: copyLink },
      { label: `Share ${noun}`, run: shareLink },
      ...(this.#scored ? [{ label: "Download result card", run: download }] : []),
    ];
  }

  #details() {
    const summary = el("summary", {}, "Preview the card, or copy a text");
    this.#more.addEventListener("toggle", () => {
      if (this.#more.open) whileBusy(summary, () => this.#link());
    });
    return fill(this.#more, summary);
  }

  /**
   * @param {string} what
   * @param {boolean} copied
   */
  #confirm(what, copied) {
    setText(this.#status, copied ? `${what} copied.` : "");
  }

  /** A link made earlier may have replies by now. */
  async #recall() {
    try {
      const { challenge } = await api("GET", `attempts/${this.#finish.attempt.id}/challenge`);
      if (challenge && (challenge.score !== null) === this.#scored) this.#adopt(challenge);
    } catch (error) {
      if (!(error instanceof ApiError)) throw error;
    }
  }

  async #link() {
    const request = { attempt: this.#finish.attempt.id, puzzle_only: !this.#scored };
    return this.#challenge ?? this.#adopt(await api("POST", "challenges", request));
  }

  /** @param {Challenge} challenge */
  #adopt(challenge) {
    if (this.#challenge) return this.#challenge;
    this.#challenge = challenge;
    if (this.#scored) this.#more.append(this.#waysToShare(challenge));
    this.#more.open = true;
    const list = el("div", { "data-live": "replies", "aria-live": "polite" });
    fill(this.#replies, el("h3", {}, "Replies"), list);
    const { connection, signal } = this.#finish;
    new LiveParts(this.#replies, pathOf(challenge), connection, signal).refresh();
    return challenge;
  }

  /** @param {Challenge} challenge */
  #waysToShare(challenge) {
    const src = `${pathOf(challenge)}/card.png`;
    const portable = challenge.portable_url;
    return el(
      "div",
      { class: "stack" },
      el("img", { src, width: 1200, height: 630, alt: "Your result card" }),
      copyable("Text", "It gives nothing away.", `${this.#boast} ${challenge.url}`),
      portable &&
        copyable("Portable link", "Works on any Samegrid site; the score is claimed.", portable),
    );
  }
}

/**
 * @param {string} name
 * @param {string} note
 * @param {string} text
 */
function copyable(name, note, text) {
  const outcome = el("p", { class: "muted", role: "status" }, note);
  const button = el("button", { type: "button" }, `Copy ${name.toLowerCase()}`);
  onPress(button, async () => setText(outcome, (await copy(text)) ? `${name} copied.` : note));
  return el(
    "div",
    { class: "copyable" },
    el("p", { class: "aside" }, text),
    el("div", { class: "links" }, button),
    outcome,
  );
}
