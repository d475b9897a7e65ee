/** Afterwards: the podium, the table, each round's replays, and the way to the next. */
import { isKeptFrom } from "../../shell/identity.js";
import { api, unlessRefused } from "../../shell/net/api.js";
import { formatTime } from "../../shell/net/clock.js";
import { pageLeft } from "../../shell/net/navigation.js";
import { say } from "../../shell/say.js";
import { notice } from "../../shell/ui/messages.js";
import { share } from "../../shell/ui/share.js";
import { sharedLink } from "../../shell/ui/shared-links.js";
import { html, nothing } from "../../shell/ui/view.js";
import { ordinal } from "../../shell/ui/words.js";
import { managingActions } from "./actions.js";
import { page } from "./data.js";
import { uncountedView } from "./interval.js";
import { barrierView } from "./lobby.js";
import { buttonView, linkView } from "./pieces.js";
import { podiumView, scorersOf, winnerView } from "./podium.js";
import { standingsView, teamsView } from "./standings.js";
import { heldInWords, OUTCOMES, pointsInWords, roundWithPuzzle } from "./words.js";

/** @import {LiveTournament} from "./live.js" */

/** @param {LiveTournament} live */
function againButton(live) {
  const { next, organising } = live.tournament;
  if (!next && !live.may("again")) return nothing;
  const run = async () => {
    // If there is no place, the next one's own page says why.
    if (!organising && live.me) await unlessRefused(api("POST", `tournaments/${next}/join`));
    location.assign(`/t/${next ?? (await live.request("again")).code}`);
    await pageLeft();
  };
  const toNext = !organising && live.me ? say("Join the next one") : say("Go to the next one");
  return buttonView({ label: next ? toNext : say("Run it again"), run, primary: true });
}

/** @param {LiveTournament} live */
function shareButton({ tournament: { name, url, round } }) {
  if (!round || isKeptFrom("sharing")) return nothing;
  const text = say("See who won {tournament}.", { tournament: name });
  const link = sharedLink(url, { isOver: true });
  const run = async () => (await share(text, link)) && notice(say("Link copied."));
  return buttonView({ label: say("Share"), run });
}

/** @param {LiveTournament} live */
function roundsView({ tournament, me }) {
  const items = tournament.rounds.flatMap(({ replay_url }, at) => {
    if (!replay_url) return [];
    const own = me?.results[at];
    const words =
      own?.outcome === "finished"
        ? `${formatTime(own.time_ms ?? 0)} · ${pointsInWords(tournament, own.points)}`
        : OUTCOMES[own?.outcome ?? ""];
    // The path alone, since the site's public address may not be the one that has the cookie.
    return html`<li>
      <a href=${new URL(replay_url).pathname}>${roundWithPuzzle(at + 1)}</a>
      <span class="muted">${words}</span>
    </li>`;
  });
  if (!items.length) return nothing;
  return html`<div>
    <h2 class="section-title">${say("Replays")}</h2>
    <ol class="rows replays">
      ${items}
    </ol>
  </div>`;
}

/** @param {LiveTournament} live */
function ownView(live) {
  const { me, tournament } = live;
  if (!me || !scorersOf(live).length) return nothing;
  const place = say("You came {place} of {total}", {
    place: ordinal(me.rank),
    total: tournament.total,
  });
  return html`<p class="own-place">
    <strong data-field="place">${place}</strong>
    <span>${pointsInWords(tournament, me.points)}</span>
  </p>`;
}

/**
 * The viewer's own finishes that do not count, or else anyone's.
 * @param {LiveTournament} live
 */
function heldView(live) {
  const own = uncountedView(live);
  if (own !== nothing || !live.tournament.held) return own;
  return html`<p class="aside">${heldInWords(live)}</p>`;
}

/** @param {LiveTournament} live */
export function resultsView(live) {
  const { code, name, round, ended_early } = live.tournament;
  return html`<div class="stack finale">
      <header class="verdict-head">
        <p class="kicker">
          <bdi>${name}</bdi> · ${ended_early ? say("Ended early") : say("Final table")}
        </p>
        <h1 tabindex="-1">${winnerView(live)}</h1>
        ${ownView(live)}
      </header>
      ${podiumView(live)} ${barrierView(live)} ${heldView(live)}
      <div class="actions">${againButton(live)} ${shareButton(live)}</div>
      <div class="links">
        <a
          href=${sharedLink(`/t/${code}/card.png?download=1`)}
          ?hidden=${!round || isKeptFrom("sharing")}
          >${say("Save the picture")}</a
        >
        <a href="/api/v1/tournaments/${code}/results.csv" ?hidden=${!live.may("download")}
          >${say("Download the table (CSV)")}</a
        >
      </div>
    </div>
    <div class="stack">
      ${round ? [teamsView(live), standingsView(live), roundsView(live)] : nothing}
      <div class="links">
        <a href="/t/${code}/held" ?hidden=${!page.may_rule}
          >${say("Finishes waiting for a check")}</a
        >
        <a href="/t/${code}/screen" target="_blank">${say("Big screen")}</a>
        ${managingActions(live).map(linkView)}
        <a href="/tournaments/new" ?hidden=${isKeptFrom("sharing")}>${say("New tournament")}</a>
      </div>
    </div>`;
}
