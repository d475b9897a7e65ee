/** A game's first lesson on a page of its own. It leads to a real puzzle. */
import { showingRefusal } from "../shell/ui/buttons.js";
import { pageData } from "../shell/ui/dom.js";
import { takeLesson } from "./lesson/lesson.js";

/** @type {{game: string}} */
const { game } = pageData("page");

await showingRefusal(() =>
  takeLesson(game, { label: "Play a puzzle", run: () => location.replace(`/play/${game}?start`) }),
);
