/** A club's coming and past tournaments, and its weekly repeats. */
import { api } from "../../shell/net/api.js";
import { counted, locale, say } from "../../shell/say.js";
import { pressed } from "../../shell/ui/buttons.js";
import { ask } from "../../shell/ui/dialogs.js";
import { find } from "../../shell/ui/dom.js";
import { deviceZone, localTimeView, timeOfDay } from "../../shell/ui/local-times.js";
import { announce } from "../../shell/ui/messages.js";
import { sayView } from "../../shell/ui/say-view.js";
import { classMap, html, nothing, repeat } from "../../shell/ui/view.js";
import { ordinal } from "../../shell/ui/words.js";
import { listView, plainNameView } from "../people/names.js";
import { pagerView } from "./pager.js";

/**
 * @import {Schemas} from "../../shell/net/types.js"
 * @typedef {Schemas["ComingTournamentJson"]} Coming
 * @typedef {Schemas["RepeatJson"]} Repeat
 * @typedef {{id: string, redraw: () => Promise<void>}} Owned A club that the viewer owns.
 */

const PAST_PAGES = {
  label: say("Pages of past tournaments"),
  back: say("Newer"),
  on: say("Older"),
};

/**
 * The button that was pressed goes, so the keyboard is put back on the heading.
 * @param {Owned} club
 * @param {string} words
 */
async function showDone(club, words) {
  await club.redraw();
  find("#tournaments-title").focus({ preventScroll: true });
  announce(words);
}

/** @type {(club: Owned, tournament: Coming) => Promise<void>} */
async function startRepeat(club, { code }) {
  await api("POST", `clubs/${club.id}/repeats`, { tournament: code, zone: deviceZone() });
  await showDone(club, say("It repeats every week."));
}

/** @type {(club: Owned, weekly: Repeat) => Promise<void>} */
async function stopRepeat(club, { id, lapsed }) {
  const text = say("The next one stays, and no more are made after it.");
  if (!lapsed && !(await ask({ title: say("Stop repeating?"), text, confirm: say("Stop") })))
    return;
  await api("DELETE", `clubs/${club.id}/repeats/${id}`);
  await showDone(club, say("It does not repeat."));
}

/** @type {(club: Owned, weekly: Repeat) => Promise<void>} */
async function resumeRepeat(club, { id }) {
  await api("POST", `clubs/${club.id}/repeats/${id}/resume`);
  await showDone(club, say("It repeats every week."));
}

/** @type {(club: Owned, tournament: Coming, weekly?: Repeat) => Promise<void>} */
async function callOff(club, { code }, weekly) {
  const question = weekly
    ? {
        title: say("Skip this week?"),
        text: say("The week after takes its place."),
        confirm: say("a week::Skip"),
      }
    : {
        title: say("Call it off?"),
        text: say("Nobody will be able to play it."),
        confirm: say("Call off"),
      };
  if (!(await ask(question))) return;
  await api("POST", `clubs/${club.id}/call-off`, { tournament: code });
  await showDone(club, say("It is called off."));
}

/** @type {(about: string, label: string, work: () => unknown) => unknown} */
const control = (about, label, work) =>
  html`<button type="button" aria-describedby=${about} @click=${pressed(work)}>${label}</button>`;

/** @param {Repeat} weekly */
function weeklyTimeInWords({ weekday, time, zone }) {
  const example = new Date(`2024-01-0${weekday}T${time}`); // That year began on a Monday.
  const when = {
    weekday: example.toLocaleDateString(locale, { weekday: "long" }),
    time: timeOfDay(example),
  };
  if (zone === deviceZone()) return say("Every {weekday} at {time}", when);
  return say("Every {weekday} at {time}, by the clocks of {zone}", {
    ...when,
    zone: zone.replaceAll("_", " "),
  });
}

/** @param {Coming} tournament */
function startView({ started, starts_at }) {
  if (started) return say("It is on now.");
  if (starts_at === null) return say("It starts when the organiser says so.");
  return sayView("Starts {date}", { date: localTimeView(starts_at, "moment") });
}

/** @type {(club: Owned, tournament: Coming, weekly?: Repeat) => unknown} */
function controlsView(club, tournament, weekly) {
  const about = `name-${tournament.code}`;
  const repeating = weekly
    ? control(about, say("Stop repeating"), () => stopRepeat(club, weekly))
    : control(about, say("Repeat every week"), () => startRepeat(club, tournament));
  const label = weekly ? say("Skip this week") : say("Call off");
  return html`${tournament.scheduled ? repeating : nothing}
  ${tournament.started ? nothing : control(about, label, () => callOff(club, tournament, weekly))}`;
}

/** @type {(tournament: Coming, weekly: Repeat | undefined, owned: Owned | null) => unknown} */
function comingView(tournament, weekly, owned) {
  const { code, name, format, scheduled, started, total, joined } = tournament;
  const about = `name-${code}`;
  const facts = [
    format === "rush" ? say("Rush") : say("Rounds"),
    counted("{count} player", "{count} players", total),
  ];
  if (joined) facts.push(say("You are in"));
  const calendar = html`<a href="/t/${code}/calendar.ics" aria-describedby=${about}
    >${say("Add to calendar")}</a
  >`;
  return html`<article class="task" aria-labelledby=${about}>
    <div class="task-head">
      <div>
        <h3 id=${about}><bdi>${name}</bdi></h3>
        <p>${startView(tournament)}</p>
        ${weekly ? html`<p class="muted">${weeklyTimeInWords(weekly)}</p>` : nothing}
        <p class="muted">${facts.join(" · ")}</p>
      </div>
      <a
        class="button ${classMap({ primary: started })}"
        href="/t/${code}"
        aria-describedby=${about}
        >${say("verb::Open")}</a
      >
    </div>
    <div class="links">
      ${scheduled && !started ? calendar : nothing}
      ${owned ? controlsView(owned, tournament, weekly) : nothing}
    </div>
  </article>`;
}

/** @type {(weekly: Repeat, club: Owned) => unknown} */
function lapsedView(weekly, club) {
  const about = `name-${weekly.id}`;
  return html`<article class="task" aria-labelledby=${about}>
    <h3 id=${about}><bdi>${weekly.name}</bdi></h3>
    <p>${say("It has stopped, because nobody has played for some weeks.")}</p>
    <p class="muted">${weeklyTimeInWords(weekly)}</p>
    <div class="links">
      ${control(about, say("Start again"), () => resumeRepeat(club, weekly))}
      ${control(about, say("a thing::Remove"), () => stopRepeat(club, weekly))}
    </div>
  </article>`;
}

/** @param {Schemas["PastTournamentJson"]} tournament */
function pastRow({ code, name, starts_at, winners, my_rank }) {
  const names = listView(winners.map(plainNameView));
  return html`<tr>
    <th scope="row">
      <a href="/t/${code}"
        ><span><bdi>${name}</bdi></span> <span class="muted">${localTimeView(starts_at)}</span></a
      >
    </th>
    <td class="words">
      ${names.length ? names : html`<span class="muted">${say("Nobody")}</span>`}
    </td>
    <td>${my_rank ? ordinal(my_rank) : html`<span class="muted">${say("No place")}</span>`}</td>
  </tr>`;
}

/**
 * @param {Schemas["ClubPanelJson"]} club
 * @param {() => Promise<void>} redraw
 * @param {(page: number) => unknown} turnTo
 */
export function tournamentsView({ id, invite_url, tournaments, repeats }, redraw, turnTo) {
  const { coming, past, page, pages } = tournaments;
  const owned = invite_url ? { id, redraw } : null;
  const weekly = new Map(repeats.map((each) => [each.tournament, each]));
  const lapsed = owned ? repeats.filter((each) => each.lapsed) : [];
  const table = html`<table class="ledger" aria-label=${say("Past tournaments")}>
    <thead>
      <tr>
        <th scope="col">${say("tournament::Played")}</th>
        <th scope="col" class="words">${say("Won by")}</th>
        <th scope="col">${say("You")}</th>
      </tr>
    </thead>
    <tbody>
      ${repeat(past, ({ code }) => code, pastRow)}
    </tbody>
  </table>`;
  const none = owned
    ? say("Hold a tournament now, at a set time, or every week.")
    : say("Your club's tournaments will appear here.");
  return html`<h2 id="tournaments-title" class="section-title" tabindex="-1">
      ${say("Tournaments")}
    </h2>
    ${repeat(
      coming,
      ({ code }) => code,
      (each) => comingView(each, weekly.get(each.code), owned),
    )}
    ${owned ? lapsed.map((each) => lapsedView(each, owned)) : nothing}
    ${past.length ? table : nothing} ${pagerView({ number: page, last: pages }, PAST_PAGES, turnTo)}
    ${coming.length || past.length || lapsed.length ? nothing : html`<p class="empty">${none}</p>`}`;
}
