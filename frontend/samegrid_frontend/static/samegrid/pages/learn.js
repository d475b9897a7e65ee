/** A game's first lesson on a page of its own. It leads to a real puzzle, or to today's daily. */
import { api } from "../shell/net/api.js";
import { attemptAddress } from "../shell/net/navigation.js";
import { say } from "../shell/say.js";
import { showingRefusal } from "../shell/ui/buttons.js";
import { pageData } from "../shell/ui/dom.js";
import { takeLesson } from "./lesson/lesson.js";

/** @type {{game: string}} */
const { game } = pageData("page");

async function startDaily() {
  location.replace(attemptAddress(await api("POST", "attempts", { game, daily: true })));
}

const exit = new URLSearchParams(location.search).has("daily")
  ? { label: say("Start the daily"), run: () => showingRefusal(startDaily) }
  : { label: say("Play a puzzle"), run: () => location.replace(`/play/${game}?start`) };

await showingRefusal(() => takeLesson(game, exit));
