/** A racer's own table, beside the rivals. */
import { scoreOf } from "../../shell/play/history.js";
import { lateNotice } from "../../shell/play/late.js";
import { SyncedPlay } from "../../shell/play/synced-play.js";
import { Table } from "../../shell/play/table.js";
import { ask, showDialog } from "../../shell/ui/dialogs.js";
import { el, fill, find, setText } from "../../shell/ui/dom.js";
import { figure, heldNotice, resultFigures, UNCONFIRMED } from "../../shell/ui/outcome.js";
import { ordinal } from "../../shell/ui/words.js";
import { closingNotice } from "./closing.js";
import { showRacers } from "./rivals.js";
import { modeInWords } from "./words.js";

/**
 * @import {Game} from "../../shell/game.js"
 * @import {Attempt} from "../../shell/net/types.js"
 * @import {Play} from "../../shell/play/play.js"
 * @import {Room} from "./room.js"
 */

const GIVE_UP = {
  title: "Give up this race?",
  text: "You will rank last, with anyone else who does not finish. You can still watch.",
  confirm: "Give up",
};

/**
 * @param {Room} room
 * @param {Play} play
 */
function outcomeOf({ me, race }, play) {
  const result = play.attempt?.result;
  const waiting = el("p", { class: "muted" }, "The standings follow when everyone is done.");
  if (!play.over) return [];
  if (!result && !play.finished) return [el("h2", {}, "You gave up"), waiting];
  if (!result) {
    const late = race.my_attempt && lateNotice(play.rules, race.my_attempt);
    return [el("h2", {}, "Solved"), late ?? el("p", {}, UNCONFIRMED)];
  }
  const place = me?.rank ? figure("Place", ordinal(me.rank)) : null;
  return [el("h2", {}, "Solved"), resultFigures(result, place), waiting, heldNotice(result)];
}

/** @param {Room} room */
function showPlace(room) {
  const line = find("#table .race-line");
  const place = find("[data-field=place]", line);
  place.after(el("span", {}, modeInWords(room.race)));
  // A long list of rivals would push it out of sight.
  if (room.race.players.length > 3) find("#table .rivals").before(line);
  room.on("progress", () => {
    const { me } = room;
    if (!me || !room.caughtUp) return;
    setText(place, `You are ${ordinal(room.placeOf(me))} of ${room.contenders.length}`);
  });
}

/**
 * @param {Room} room
 * @param {Game} game
 * @param {string} title
 * @param {Attempt} attempt
 */
function sitDown(room, game, title, attempt) {
  const play = new SyncedPlay(game.rules, attempt, room.connection);
  const { puzzle } = attempt.chart;
  const giveUp = async () => (await ask(GIVE_UP)) && room.request("POST", "/resign");
  const table = new Table(game, play, {
    title: `${title} ${game.sizeInWords(puzzle)}`,
    solo: null,
    menu: () => [
      ...(play.over ? [] : [{ label: "Give up", run: giveUp }]),
      ...(room.hosting ? [{ label: "Manage racers", run: () => showDialog("manage") }] : []),
    ],
  });
  table.view.focus();
  showRacers(find(".rivals", table.root), room, game, { includes: (racer) => racer !== room.me });
  showPlace(room);
  find(".outcome", table.root).after(closingNotice(room));

  function update() {
    fill(find(".outcome", table.root), ...outcomeOf(room, play));
    table.root.toggleAttribute("data-done", play.over);
    const progress = game.rules.progress(puzzle, play.history.board);
    const score = room.race.mode === "score" ? scoreOf(play.history) : null;
    if (room.me) room.report(room.me.id, { ...progress, mask: null, score });
  }
  play.on("change", update, play.signal);
  room.on("race", update, play.signal);
  room.on("race", () => room.race.my_attempt?.closed && play.close(), play.signal);
  update();
  return play;
}

/**
 * @param {Room} room
 * @param {Game} game
 * @param {string} title
 */
export function takeSeat(room, game, title) {
  /** @type {Play | undefined} */
  let play;
  room.on("race", () => {
    const { state, my_attempt, removed } = room.race;
    if (state === "finished" || removed) play?.stop();
    // A readmitted racer's table has been put away, and is laid only once.
    else if (play?.signal.aborted) location.reload();
    else if (state === "running" && my_attempt) play ??= sitDown(room, game, title, my_attempt);
  });
}
