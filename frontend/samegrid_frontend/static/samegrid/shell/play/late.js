/** Moves that were still on their way when their attempt closed. */
import { api } from "../net/api.js";
import { attemptAddress } from "../net/navigation.js";
import { counted, say } from "../say.js";
import { el } from "../ui/dom.js";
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
  const sentences = [
    play.finished && say("You solved it, but too late to count."),
    what === "race"
      ? counted(
          "The race ended before your last move reached the server.",
          "The race ended before your last {count} moves reached the server.",
          late,
        )
      : counted(
          "This try ended before your last move reached the server.",
          "This try ended before your last {count} moves reached the server.",
          late,
        ),
    say("“Keep solving” has your whole board."),
  ];
  return el("p", { class: "aside" }, sentences.filter(Boolean).join(" "));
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
