/** Sends what was solved with no network. Its clock runs until the server has the last move. */
import { loadGame } from "../game.js";
import { pageConnection } from "../net/connection.js";
import { saves } from "../play/saves.js";
import { SyncedPlay } from "../play/synced-play.js";
import { say } from "../say.js";
import { notice } from "../ui/messages.js";

/** @param {import("../play/shelf.js").Save} save */
async function send({ attempt }) {
  const { rules } = await loadGame(attempt.game);
  const play = new SyncedPlay(rules, attempt, pageConnection(), saves);
  function stopOnceHeard() {
    if (play.attempt.result) notice(say("The puzzle that you solved offline has been sent."));
    if (play.attempt.result || play.attempt.closed || !play.finished) play.stop();
  }
  play.on("change", stopOnceHeard, play.signal);
  play.on("missing", () => play.stop(), play.signal);
}

export async function sendSolved() {
  // A puzzle's own page sends its moves.
  const elsewhere = saves.unfinished().filter(({ attempt }) => !location.href.includes(attempt.id));
  await Promise.allSettled(elsewhere.filter(({ solved }) => solved).map(send));
}
