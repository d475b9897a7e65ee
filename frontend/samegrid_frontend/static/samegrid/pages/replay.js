/** The replay page. Fetching the moves is what makes a chart seen, so a warning comes first. */
import { loadGame } from "../shell/game.js";
import { api } from "../shell/net/api.js";
import { onPress, showingRefusal, whileBusy } from "../shell/ui/buttons.js";
import { find, pageData } from "../shell/ui/dom.js";
import "./ghost/start.js";
import { showBoards } from "./replay/boards.js";
import { momentsOf, showMoments, showSplits } from "./replay/moments.js";
import { showPlot } from "./replay/plot.js";
import { showReviews } from "./replay/reviews.js";
import { runOf } from "./replay/run.js";
import { Transport } from "./replay/transport.js";

/** @import {Run} from "./replay/run.js" */

/** @type {{game: string, most_shown: number, by_score?: boolean}} */
const page = pageData("page");
const chooser = find("#chooser");
const switches = [...chooser.querySelectorAll("input")];
const transport = new Transport();
/** @type {Map<HTMLInputElement, Run>} */
const fetched = new Map();
let showing = new AbortController();

const chosen = () => switches.filter(({ checked }) => checked);

function limitChoice() {
  const count = chosen().length;
  for (const one of switches) one.disabled = one.checked ? count === 1 : count >= page.most_shown;
}

async function showChosen() {
  const game = await loadGame(page.game);
  // The choice can change while a fetch is under way.
  for (let missing; (missing = chosen().filter((one) => !fetched.has(one))).length;) {
    const fetching = missing.map(async (one) => {
      const replay = await api("GET", `attempts/${one.value}/replay`);
      fetched.set(one, runOf(game.rules, replay, find("[data-name]", one.labels?.[0])));
    });
    await Promise.all(fetching);
  }
  const runs = chosen().flatMap((one) => fetched.get(one) ?? []);
  const moments = momentsOf(runs, !page.by_score);
  showing.abort();
  showing = new AbortController();
  showBoards(game, runs, transport, showing.signal);
  showMoments(game, moments, transport);
  showSplits(runs);
  transport.load(runs);
  showPlot(runs, moments, transport, showing.signal);
  showReviews(runs, transport);
  find("#replay").hidden = false;
}

/** A player whose moves could not be fetched is switched off again. */
async function changeChoice() {
  try {
    await showChosen();
  } finally {
    for (const one of switches) one.checked &&= fetched.has(one);
    limitChoice();
  }
}

chooser.addEventListener("change", () => {
  limitChoice();
  whileBusy(chooser, changeChoice);
});
limitChoice();

if (document.getElementById("gate")) {
  onPress(find("#watch"), async () => {
    await showChosen();
    find("#gate").hidden = true;
    find("#play").focus({ preventScroll: true });
    transport.play();
  });
} else {
  await showingRefusal(showChosen, find("#problem"));
  find("#waiting").hidden = true;
}
