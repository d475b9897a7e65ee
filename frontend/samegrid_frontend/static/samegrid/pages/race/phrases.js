/** Words that several sections of a race's page show. */
import { emblem } from "../../shell/ui/emblem.js";
import { sayView } from "../../shell/ui/say-view.js";
import { html, nothing } from "../../shell/ui/view.js";
import { page } from "./page.js";

/**
 * @import {Player, Race, Racer} from "../../shell/net/types.js"
 * @import {Room} from "./room.js"
 * @import {Phrase} from "./headline.js"
 */

const PACER_LETTERS = 12;

/**
 * @param {Room} room
 * @param {Phrase} phrase
 */
export const phraseView = (room, phrase) =>
  phrase.map((part) => (typeof part === "string" ? part : plainName(room, part)));

/**
 * A pacer's emblem is a robot. Where room is short, it stands for the word "computer".
 * @param {Room} room
 * @param {Player & Partial<Racer>} racer
 */
export function plainName(room, racer) {
  if (!racer.pacer) return html`<bdi>${room.nameOf(racer)}</bdi>`;
  const [firstName] = racer.name.split(" ");
  const level = sayView("<unseen>computer, </unseen>level {level}", {
    level: racer.pacer,
    unseen: (/** @type {unknown} */ words) => html`<span class="unseen">${words}</span>`,
  });
  // The level follows the name in the page's direction, whatever letters the name is in.
  return html`<bdi class="pacer" dir=${document.dir}>${firstName} <small>${level}</small></bdi>`;
}

/**
 * After their emblem. `--letters` lets a big screen set a long name smaller.
 * @param {Room} room
 * @param {Player & Partial<Racer>} racer
 */
export function nameView(room, racer) {
  const letters = racer.pacer ? PACER_LETTERS : room.nameOf(racer).length;
  const name = [emblem(racer), plainName(room, racer)];
  return html`<span class="racer" .style=${`--letters: ${letters}`}>${name}</span>`;
}

/** @param {Race} race */
export const barrierView = ({ barrier }) =>
  barrier ? html`<p class="aside" data-barrier=${barrier}>${page.barriers[barrier]}</p>` : nothing;
