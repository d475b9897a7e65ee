/** The challenges that a player has sent and received. */
import { send } from "../shell/net/api.js";
import { say } from "../shell/say.js";
import { find } from "../shell/ui/dom.js";
import { nameWithEmblem } from "../shell/ui/emblem.js";
import { localTimeView } from "../shell/ui/local-times.js";
import { sayView } from "../shell/ui/say-view.js";
import { html, render, repeat } from "../shell/ui/view.js";
import { repliesView } from "./challenge/replies.js";
import { followPanel } from "./panel.js";

/**
 * @import {Schemas} from "../shell/net/types.js"
 * @typedef {Schemas["ListedChallengeJson"]} ListedChallenge
 */

const lists = find(".challenge-lists");
const NONE_SENT = html`<p class="empty nobody">
    ${say("You have sent none yet. Every result has a link to copy.")}
  </p>
  <div class="actions">
    <a class="button primary" href="/play/${lists.dataset.firstGame}">${say("Play a puzzle")}</a>
  </div>`;
const NONE_RECEIVED = html`<p class="empty nobody">
  ${say("A friend's challenge is listed here once you start it.")}
</p>`;

/** @param {ListedChallenge} challenge */
function deedView({ sender, score, time, by }) {
  const name = nameWithEmblem(sender);
  const values = { name, time, score: String(score) };
  if (sender.is_viewer) {
    if (score === null) return say("You shared the puzzle");
    return by === "time"
      ? sayView("You took {time} and scored {score}", values)
      : sayView("You scored {score} in {time}", values);
  }
  if (score === null) return sayView("{name} shared the puzzle", values);
  return by === "time"
    ? sayView("{name} took {time} and scored {score}", values)
    : sayView("{name} scored {score} in {time}", values);
}

/** @param {ListedChallenge} challenge */
function challengeView(challenge) {
  const { code, puzzle, created_at, replies } = challenge;
  return html`<div class="challenge">
    <h3><a href="/c/${code}">${puzzle}</a></h3>
    <p class="muted">${deedView(challenge)} · ${localTimeView(created_at)}</p>
    ${repliesView(replies)}
  </div>`;
}

/** @type {(id: string, heading: string, challenges: ListedChallenge[], none: unknown) => unknown} */
const listView = (id, heading, challenges, none) =>
  html`<section aria-labelledby=${id}>
    <h2 id=${id} class="section-title">${heading}</h2>
    ${challenges.length ? repeat(challenges, ({ code }) => code, challengeView) : none}
  </section>`;

/** @param {Schemas["ChallengesPanelJson"]} panel */
const view = ({ sent, received }) => [
  listView("sent", say("challenges::Sent"), sent, NONE_SENT),
  listView("received", say("challenges::Received"), received, NONE_RECEIVED),
];

followPanel(
  () => send("GET", "panels/challenges"),
  (panel) => render(view(panel), lists),
);
