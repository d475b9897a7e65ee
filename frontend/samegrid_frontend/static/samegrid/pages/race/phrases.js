/** Words that several sections of a race's page show. */
import { html, nothing } from "../../shell/ui/view.js";
import { page } from "./page.js";

/**
 * @import {Player, Race, Racer} from "../../shell/net/types.js"
 * @import {Room} from "./room.js"
 * @import {Phrase} from "./words.js"
 */

/**
 * @param {Room} room
 * @param {Phrase} phrase
 */
export const phraseView = (room, phrase) =>
  phrase.map((part) => (typeof part === "string" ? part : nameView(room, part)));

/**
 * A pacer is drawn as a robot. Where room is short, the robot stands for the word "computer".
 * @param {Room} room
 * @param {Player & Partial<Racer>} racer
 */
export function nameView(room, racer) {
  if (!racer.pacer) return html`<bdi>${room.nameOf(racer)}</bdi>`;
  const [firstName] = racer.name.split(" ");
  const level = html`<small><span class="unseen">computer, </span>level ${racer.pacer}</small>`;
  return html`<bdi class="pacer">${firstName} ${level}</bdi>`;
}

/** @param {Race} race */
export const barrierView = ({ barrier }) =>
  barrier ? html`<p class="aside" data-barrier=${barrier}>${page.barriers[barrier]}</p>` : nothing;
