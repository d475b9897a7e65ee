/** The items of an inbox, each with the one thing to do about it. */
import { api, unlessRefused } from "../../shell/net/api.js";
import { joinRace } from "../../shell/net/navigation.js";
import { pressed } from "../../shell/ui/buttons.js";
import { emblem } from "../../shell/ui/emblem.js";
import { localTimeView } from "../../shell/ui/local-times.js";
import { html, nothing } from "../../shell/ui/view.js";

/** @import {InboxItem} from "../../shell/net/types.js" */

/** @type {Record<InboxItem["kind"], (item: InboxItem, who: unknown) => unknown>} */
const SENTENCES = {
  friend_request: ({ waiting }, who) =>
    waiting ? html`${who} wants to be friends.` : html`${who} asked to be friends.`,
  race_invite: ({ waiting }, who) =>
    waiting ? html`${who} invites you to race.` : html`${who} invited you to a race.`,
  challenge: ({ waiting, game_title: game }, who) =>
    waiting ? html`${who} challenges you at ${game}.` : html`${who} challenged you at ${game}.`,
  challenge_reply: ({ game_title: game }, who) => html`${who} answered your ${game} challenge.`,
  time_beaten: ({ game_title: game }, who) => html`${who} beat your time at ${game}.`,
  club_puzzle: ({ club_name: club, game_title: game }) =>
    html`<bdi>${club}</bdi> has a new ${game} puzzle.`,
  club_tournament: ({ club_name: club }) => html`<bdi>${club}</bdi> has a new tournament.`,
  tournament_start: () => "Your tournament is about to start.",
  rush_challenge: ({ waiting }, who) =>
    waiting ? html`${who} challenges you to a Rush.` : html`${who} challenged you to a Rush.`,
  rush_reply: (_, who) => html`${who} answered your Rush challenge.`,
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
  if (race) return button("Join", () => joinRace(race));
  if (kind !== "friend_request") return html`<a class="button" href=${address}>Play</a>`;
  return button("Accept", () => api("POST", "friends", { player: from.id }));
}

/**
 * @param {InboxItem} item
 * @param {{isNew?: boolean, dated?: boolean}} [shown]
 */
export function itemRow(item, { isNew, dated } = {}) {
  // By path, since the site may be open under another name than its public one.
  const { pathname, search } = new URL(item.url);
  const address = pathname + search;
  const who = item.from && html`${emblem(item.from)}<bdi>${item.from.name}</bdi>`;
  const markRead = () => item.read || unlessRefused(api("POST", "inbox/read", { ids: [item.id] }));
  const when = html`<ul class="facts-line">
    ${isNew ? html`<li class="here">New</li>` : nothing}
    <li>${localTimeView(item.created_at, "moment")}</li>
  </ul>`;
  return html`<li data-kind=${item.kind} @click=${markRead}>
    <a href=${address}><span>${SENTENCES[item.kind](item, who)}</span>${dated ? when : nothing}</a>
    ${answerView(item, address)}
  </li>`;
}
