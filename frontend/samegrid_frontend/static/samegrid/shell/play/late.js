/** Moves that were still on their way when their attempt closed. */
import { api } from "../net/api.js";
import { attemptAddress } from "../net/navigation.js";
import { el } from "../ui/dom.js";
import { counted } from "../ui/words.js";
import { Play } from "./play.js";
import { saves } from "./saves.js";
import { SyncedPlay } from "./synced-play.js";

/**
 * @import {Rules} from "../game.js"
 * @import {Connection} from "../net/connection.js"
 * @import {Attempt} from "../net/types.js"
 */

/**
 * Tells the player of them, if there are any.
 * @param {Rules} rules
 * @param {Attempt} attempt As the server has it.
 * @param {"race" | "attempt"} [what] What ended.
 */
export function lateNotice(rules, { id, chart, goal, seq, closed, result }, what = "attempt") {
  if (!closed || result) return null;
  const play = new Play(rules, chart.puzzle, goal);
  play.rebuild(saves.read(id)?.moves ?? []);
  const late = play.moves.length - seq;
  if (late <= 0) return null;
  const moves = late === 1 ? "move" : counted(late, "move");
  const cause = `${what} ended before your last ${moves} reached the server`;
  const news = play.finished ? `You solved it, but too late to count: the` : "The";
  return el("p", { class: "aside" }, `${news} ${cause}. Keep solving has your whole board.`);
}

/**
 * Goes on to a practice attempt with the same board. The late moves are sent from this page, since
 * the next one has no copy of them where storage is blocked.
 * @param {Rules} rules
 * @param {Attempt} earlier
 * @param {Connection} connection
 */
export async function keepSolving(rules, earlier, connection) {
  const attempt = await api("POST", "attempts", { continue: earlier.id });
  const play = new SyncedPlay(rules, attempt, connection, saves);
  await play.settled();
  play.stop();
  location.assign(attemptAddress(attempt));
}
