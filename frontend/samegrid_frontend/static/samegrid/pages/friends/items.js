/** The items of an inbox, each with the one thing to do about it. */
import { api, unlessRefused } from "../../shell/net/api.js";
import { joinRace } from "../../shell/net/navigation.js";
import { say } from "../../shell/say.js";
import { pressed } from "../../shell/ui/buttons.js";
import { nameWithEmblem } from "../../shell/ui/emblem.js";
import { localTimeView } from "../../shell/ui/local-times.js";
import { sayView } from "../../shell/ui/say-view.js";
import { html, nothing } from "../../shell/ui/view.js";

/** @import {InboxItem} from "../../shell/net/types.js" */

/** @typedef {{name: unknown, club: unknown, game: string | null}} Values */

/** @type {Record<InboxItem["kind"], (values: Values, isWaiting: boolean) => unknown>} */
const SENTENCES = {
  friend_request: (values, isWaiting) =>
    isWaiting
      ? sayView("{name} wants to be friends.", values)
      : sayView("{name} asked to be friends.", values),
  race_invite: (values, isWaiting) =>
    isWaiting
      ? sayView("{name} invites you to race.", values)
      : sayView("{name} invited you to a race.", values),
  challenge: (values, isWaiting) =>
    isWaiting
      ? sayView("{name} challenges you at {game}.", values)
      : sayView("{name} challenged you at {game}.", values),
  challenge_reply: (values) => sayView("{name} answered your {game} challenge.", values),
  time_beaten: (values) => sayView("{name} beat your time at {game}.", values),
  club_puzzle: (values) => sayView("{club} has a new {game} puzzle.", values),
  club_tournament: (values) => sayView("{club} has a new tournament.", values),
  tournament_start: () => say("Your tournament is about to start."),
  rush_challenge: (values, isWaiting) =>
    isWaiting
      ? sayView("{name} challenges you to a Rush.", values)
      : sayView("{name} challenged you to a Rush.", values),
  rush_reply: (values) => sayView("{name} answered your Rush challenge.", values),
};

/** @type {(label: string, work: () => unknown) => unknown} */
const button = (label, work) =>
  html`<button type="button" class="button" @click=${pressed(work)}>${label}</button>`;

/**
 * @param {InboxItem} item
 * @param {string} address
 */
function answerView({ kind, waiting, from, race }, address) {
  if (!waiting || !from) return nothing;
  if (race) return button(say("Join"), () => joinRace(race));
  if (kind !== "friend_request") return html`<a class="button" href=${address}>${say("Play")}</a>`;
  return button(say("Accept"), () => api("POST", "friends", { player: from.id }));
}

/**
 * @param {InboxItem} item
 * @param {{isNew?: boolean, dated?: boolean}} [shown]
 */
export function itemRow(item, { isNew, dated } = {}) {
  // By path, since the site may be open under another name than its public one.
  const { pathname, search } = new URL(item.url);
  const address = pathname + search;
  const values = {
    name: item.from && nameWithEmblem(item.from),
    club: html`<bdi>${item.club_name}</bdi>`,
    game: item.game_title,
  };
  const sentence = SENTENCES[item.kind](values, item.waiting);
  const markRead = () => item.read || unlessRefused(api("POST", "inbox/read", { ids: [item.id] }));
  const when = html`<ul class="facts-line">
    ${isNew ? html`<li class="here">${say("New")}</li>` : nothing}
    <li>${localTimeView(item.created_at, "moment")}</li>
  </ul>`;
  return html`<li data-kind=${item.kind} @click=${markRead}>
    <a href=${address}><span>${sentence}</span>${dated ? when : nothing}</a>
    ${answerView(item, address)}
  </li>`;
}
