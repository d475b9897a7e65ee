/** A racer's own table, beside the rivals. */
import { scoreOf } from "../../shell/play/history.js";
import { lateNotice } from "../../shell/play/late.js";
import { saves } from "../../shell/play/saves.js";
import { SyncedPlay } from "../../shell/play/synced-play.js";
import { Table } from "../../shell/play/table.js";
import { say } from "../../shell/say.js";
import { ask, showDialog } from "../../shell/ui/dialogs.js";
import { find } from "../../shell/ui/dom.js";
import { emblem } from "../../shell/ui/emblem.js";
import { figure, resultFigures, UNCONFIRMED } from "../../shell/ui/outcome.js";
import { verdictView } from "../../shell/ui/verdict.js";
import { html, nothing, render } from "../../shell/ui/view.js";
import { ordinal } from "../../shell/ui/words.js";
import { closingView } from "./closing.js";
import { timeLeft } from "./countdown.js";
import { page } from "./page.js";
import { ownReview } from "./review.js";
import { boardCards } from "./rivals.js";
import { modeInWords, ratedInWords } from "./words.js";

/**
 * @import {Game} from "../../shell/game.js"
 * @import {Attempt} from "../../shell/net/types.js"
 * @import {Play} from "../../shell/play/play.js"
 * @import {Room} from "./room.js"
 */

/** The small boards that fit across a phone. More rivals than this are shown there as bars. */
const IN_A_ROW = 3;

const GIVE_UP = {
  title: say("Give up this race?"),
  text: say("You will come last, with anyone else who does not finish. You can still watch."),
  confirm: say("Give up"),
};

/**
 * @param {Room} room
 * @param {Game} game
 * @param {Play} play
 */
function outcomeView({ me, race }, { rules }, play) {
  const result = play.attempt?.result;
  const waiting = html`<p class="muted">${say("The standings follow when everyone is done.")}</p>`;
  if (!play.over) return nothing;
  if (!result && !play.finished)
    return html`<h2>${say("You gave up")}</h2>
      ${waiting}`;
  if (!result) {
    const late = race.my_attempt && lateNotice(rules, race.my_attempt, "race");
    return html`<h2>${say("Solved")}</h2>
      ${late ?? html`<p>${UNCONFIRMED}</p>`}`;
  }
  const place = me?.rank ? figure(say("rank::Place"), ordinal(me.rank)) : null;
  return html`<h2>${say("Solved")}</h2>
    ${resultFigures(result, place)}${waiting}${verdictView(play.attempt)}`;
}

/** @param {Room} room */
function placeInWords(room) {
  const { me, contenders } = room;
  if (!me || !room.caughtUp || contenders.length < 2) return "";
  if (contenders.every((racer) => room.compare(racer, me) === 0)) return say("All level");
  return say("You are {place} of {total}", {
    place: ordinal(room.placeOf(me)),
    total: contenders.length,
  });
}

/**
 * @param {Room} room
 * @param {ReturnType<typeof boardCards>} cards
 */
function rivalsView(room, cards) {
  const { race, me } = room;
  const place = placeInWords(room);
  const rivals = room.order.filter((racer) => racer !== me);
  const crowd = rivals.length < IN_A_ROW ? "few" : rivals.length > IN_A_ROW ? "many" : "row";
  const list = html`<ol class="rivals" aria-label=${say("Rivals")} data-crowd=${crowd}>
    ${cards(rivals)}
  </ol>`;
  const line = html`<p class="race-line">
    <strong>${me && emblem(me)}<span data-field="place">${place}</span></strong>
    <span>${modeInWords(race)}</span>
    <span class="time-left" data-field="left">${timeLeft(room)}</span>
  </p>`;
  return html`${line}${list}
    <p class="reason">${ratedInWords(race)}</p>`;
}

/**
 * @param {Room} room
 * @param {Game} game
 * @param {Attempt} attempt
 */
function sitDown(room, game, attempt) {
  const play = new SyncedPlay(game.rules, attempt, room.connection, saves);
  const { puzzle } = attempt.chart;
  const giveUp = async () => (await ask(GIVE_UP)) && room.request("POST", "/resign");
  const table = new Table(game, play, {
    title: `${page.title} ${game.sizeInWords(puzzle)}`,
    solo: null,
    menu: () => [
      ...(play.over ? [] : [{ label: say("Give up"), run: giveUp }]),
      ...(room.hosting ? [{ label: say("Manage racers"), run: () => showDialog("manage") }] : []),
    ],
  });
  table.view.focus();

  function update() {
    render(outcomeView(room, game, play), find(".outcome", table.root));
    // Under the rivals, whom one who has finished stays to watch.
    const result = room.race.state === "finished" ? null : play.attempt?.result;
    render(ownReview(play.attempt, result), find("#own-review"));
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
 */
export function seat(room, game) {
  const cards = boardCards(room, game);
  /** @type {Play | undefined} */
  let play;
  room.on("race", () => {
    if (room.race.state === "finished" || room.race.removed) play?.stop();
    // A readmitted racer's table has been put away, and is laid only once.
    else if (play?.signal.aborted) location.reload();
  });

  return () => {
    const { my_attempt } = room.race;
    if (my_attempt) play ??= sitDown(room, game, my_attempt);
    render(closingView(room), find("#closing"));
    render(rivalsView(room, cards), find("#rivals"));
  };
}
