/** A racer's finish can be shared once the race is over, as nobody may open its puzzle before. */
import { fill, find } from "../../shell/ui/dom.js";
import { Sharing } from "../challenge/sharing.js";

/**
 * @import {Game} from "../../shell/game.js"
 * @import {Room} from "./room.js"
 */

/**
 * @param {Room} room
 * @param {Game} game
 * @param {string} gameTitle
 */
export function offerChallenge(room, game, gameTitle) {
  const slot = find("#race-sharing");
  room.on("race", () => {
    const { state, my_attempt: attempt } = room.race;
    const result = room.me?.result;
    if (state !== "finished" || !attempt || !result || slot.hasChildNodes()) return;
    const title = `${gameTitle} ${game.sizeInWords(attempt.chart.puzzle)}`;
    fill(slot, new Sharing({ attempt, result, title, connection: room.connection }).root);
  });
}
