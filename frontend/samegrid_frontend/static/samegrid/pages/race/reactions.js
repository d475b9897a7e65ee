/** A few fixed things to say, in the lobby and after the race. */
import { api } from "../../shell/net/api.js";
import { say } from "../../shell/say.js";
import { pressed } from "../../shell/ui/buttons.js";
import { el } from "../../shell/ui/dom.js";
import { html, render, repeat } from "../../shell/ui/view.js";
import { nameView } from "./phrases.js";

/**
 * @import {Received} from "../../shell/net/messages.js"
 * @import {Room} from "./room.js"
 * @typedef {Received["reaction"]["reaction"]} Reaction
 */

/** @type {Record<Reaction, string>} */
const WORDS = {
  hello: say("Hello!"),
  one_moment: say("One moment"),
  good_luck: say("Good luck!"),
  well_played: say("Well played!"),
  so_close: say("So close!"),
  again: say("Again?"),
};
/** @type {Record<"lobby" | "finished", Reaction[]>} */
const OFFERED = {
  lobby: ["hello", "one_moment", "good_luck"],
  finished: ["well_played", "so_close", "again"],
};
const SHOWN_MS = 10_000;
const MOST_SHOWN = 2;

/**
 * A node that keeps itself drawn. What is said has its room reserved.
 * @param {Room} room
 * @param {keyof typeof OFFERED} moment
 */
export function reactionsNode(room, moment) {
  const root = el("div", { class: "reactions", role: "group", "aria-label": say("Reactions") });
  /** @type {Received["reaction"][]} */
  let said = [];
  const buttons = OFFERED[moment].map((reaction) => {
    const react = () => api("POST", `races/${room.race.code}/react`, { reaction });
    return html`<button type="button" class="button" @click=${pressed(react)}>
      ${WORDS[reaction]}
    </button>`;
  });

  function draw() {
    const { me, hosting, race } = room;
    const others = [...race.players.filter(({ pacer }) => !pacer), race.host];
    root.hidden = !(me ?? hosting) || others.every(({ id }) => room.isViewer(id));
    const lines = repeat(
      said,
      (each) => each,
      ({ player, reaction }) => html`<p>${nameView(room, player)} <q>${WORDS[reaction]}</q></p>`,
    );
    render(
      html`<div class="actions">${buttons}</div>
        <div role="log">${lines}</div>`,
      root,
    );
  }

  room.connection.on("reaction", (message) => {
    if (message.race !== room.race.code) return;
    const fromOthers = said.filter(({ player }) => player.id !== message.player.id);
    said = [...fromOthers, message].slice(-MOST_SHOWN);
    draw();
    setTimeout(() => {
      said = said.filter((each) => each !== message);
      draw();
    }, SHOWN_MS);
  });
  room.on("race", draw);
  draw();
  return root;
}
