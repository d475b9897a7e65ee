/** The challenges that a player has sent and received. */
import { send } from "../shell/net/api.js";
import { find } from "../shell/ui/dom.js";
import { emblem } from "../shell/ui/emblem.js";
import { localTimeView } from "../shell/ui/local-times.js";
import { html, render, repeat } from "../shell/ui/view.js";
import { repliesView } from "./challenge/replies.js";
import { followPanel } from "./panel.js";

/**
 * @import {Schemas} from "../shell/net/types.js"
 * @typedef {Schemas["ListedChallengeJson"]} ListedChallenge
 */

const lists = find(".challenge-lists");
const NONE_SENT = html`<p class="empty nobody">
    You have sent none yet. Every result has a link to copy.
  </p>
  <div class="actions">
    <a class="button primary" href="/play/${lists.dataset.firstGame}">Play a puzzle</a>
  </div>`;
const NONE_RECEIVED = html`<p class="empty nobody">
  A friend's challenge is listed here once you start it.
</p>`;

/** @param {ListedChallenge} challenge */
function challengeView({ code, puzzle, sender, score, time, by, created_at, replies }) {
  const who = sender.is_viewer ? "You" : html`${emblem(sender)}<bdi>${sender.name}</bdi>`;
  const result = by === "time" ? `took ${time} and scored ${score}` : `scored ${score} in ${time}`;
  const did = score === null ? "shared the puzzle" : result;
  return html`<div class="challenge">
    <h3><a href="/c/${code}">${puzzle}</a></h3>
    <p class="muted">${who} ${did} · ${localTimeView(created_at)}</p>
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
  listView("sent", "Sent", sent, NONE_SENT),
  listView("received", "Received", received, NONE_RECEIVED),
];

followPanel(
  () => send("GET", "panels/challenges"),
  (panel) => render(view(panel), lists),
);
