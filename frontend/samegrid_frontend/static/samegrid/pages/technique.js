/** A technique's page: its example. */
import { loadGame } from "../shell/game.js";
import { workedHint } from "../shell/hints/worked.js";
import { find, pageData } from "../shell/ui/dom.js";

/**
 * @import {Seen} from "../shell/game.js"
 * @import {Puzzle} from "../shell/net/types.js"
 * @import {Hint} from "../shell/hints/light.js"
 */

/** @type {Seen & {puzzle: Puzzle, size: number, hint: Hint}} */
const { puzzle, size, hint, ...position } = pageData("page");
const game = await loadGame(puzzle.game);
const example = workedHint(game.mini(size, puzzle), position, hint);
find("#example").replaceChildren(example);
