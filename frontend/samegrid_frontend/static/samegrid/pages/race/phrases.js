/** Words that several sections of a race's page show. */
import { html, nothing } from "../../shell/ui/view.js";
import { page } from "./page.js";

/**
 * @import {Race} from "../../shell/net/types.js"
 * @import {Room} from "./room.js"
 * @import {Phrase} from "./words.js"
 */

/**
 * @param {Room} room
 * @param {Phrase} phrase
 */
export const phraseView = (room, phrase) =>
  phrase.map((part) => (typeof part === "string" ? part : html`<bdi>${room.nameOf(part)}</bdi>`));

/** @param {Race} race */
export const barrierView = ({ barrier }) =>
  barrier ? html`<p class="aside" data-barrier=${barrier}>${page.barriers[barrier]}</p>` : nothing;
