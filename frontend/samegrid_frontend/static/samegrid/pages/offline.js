/** What the service worker shows at any address that cannot be reached. */
import { goAsSomeoneElse } from "../shell/identity.js";
import { attemptAddress } from "../shell/net/navigation.js";
import { present } from "../shell/offline/present.js";
import { stocked } from "../shell/offline/stock.js";
import { saves } from "../shell/play/saves.js";
import { counted, say } from "../shell/say.js";
import { onPress, pressed, showingRefusal } from "../shell/ui/buttons.js";
import { find } from "../shell/ui/dom.js";
import { html, render } from "../shell/ui/view.js";
import { gradeInWords } from "../shell/ui/words.js";
import { goOnWith, practise, practiseNew, titles } from "./offline/tables.js";

const LISTED = 8;

const unfinished = saves.unfinished().filter(({ attempt }) => attempt.game in titles);

/**
 * @param {{game: string, difficulty: string, moves: unknown[], ranked?: boolean}} begun
 * @param {() => unknown} open
 * @param {boolean} [solved] Here, but the server has not heard.
 */
function rowView({ game, difficulty, moves, ranked }, open, solved) {
  const facts = [
    gradeInWords(difficulty),
    solved
      ? say("Solved, but not sent yet")
      : counted("{count} move", "{count} moves", moves.length),
    ranked ? say("for leaderboards::Counts") : say("Practice"),
  ];
  return html`<li>
    <button type="button" @click=${pressed(open)}>
      <span>${titles[game]}</span> <span class="muted">${facts.join(" · ")}</span>
    </button>
  </li>`;
}

function drawUnfinished() {
  const attempts = unfinished.slice(0, LISTED).map(({ attempt, moves, solved }) => {
    const open = () => location.assign(attemptAddress(attempt));
    return rowView({ ...attempt.chart, moves, ranked: attempt.ranked }, open, solved);
  });
  const practice = saves
    .practice()
    .map((each) => rowView({ ...each, game: each.puzzle.game }, () => practise(each)));
  render([...practice, ...attempts], find("#unfinished ul"));
  find("#unfinished").hidden = !attempts.length && !practice.length;
}

/** @param {string} game */
function gradesView(game) {
  const waiting = stocked().filter(({ puzzle }) => puzzle.game === game);
  const grades = [...new Set(waiting.map(({ difficulty }) => difficulty))];
  if (!grades.length) return html`<p class="muted">${say("More come when you are online.")}</p>`;
  return grades.map(
    (grade) =>
      html`<button type="button" class="button" @click=${pressed(() => practiseNew(game, grade))}>
        ${gradeInWords(grade)}
      </button>`,
  );
}

drawUnfinished();
for (const game of Object.keys(titles)) render(gradesView(game), find(`[data-stock="${game}"]`));
// Someone who has only opened a friend's link has this page, but no puzzles.
if (find("#unfinished").hidden && !stocked().length) {
  find("#choices .lead").textContent = say(
    "The site cannot be reached. Check your connection, and try again.",
  );
  find("#stock").hidden = true;
}
onPress(find("#try-again"), () => location.reload());
addEventListener("online", () => find("#choices").hidden || location.reload());

// The pupil's unsent moves stay, but out of reach. Only the server can sign them out.
find("#hand-on").hidden = !present?.records.startsWith("samegrid:pupil:");
onPress(find("#hand-on"), () => goAsSomeoneElse("/"));
// Back can bring a page out of the browser's memory as it was, to someone else.
addEventListener("pageshow", ({ persisted }) => persisted && location.reload());

const asked = new URLSearchParams(location.search).get("attempt");
const save = unfinished.find(({ attempt }) => attempt.id === asked);
if (save) await showingRefusal(() => goOnWith(save.attempt));
