/** The interface that every game implements, and the loading of a game by its name. */
import { loadStyle } from "./ui/styles.js";

/**
 * @import {Light} from "./hints/light.js"
 * @import {Move, Progress} from "./net/types.js"
 * @import {Table} from "./play/table.js"
 * @import {Action} from "./ui/buttons.js"
 */

/* eslint-disable jsdoc/reject-any-type -- TypeScript cannot say "some type, which the game knows". */
/**
 * A puzzle, board, move or solution passing through the shell, which never looks inside. The game
 * that gets it back gives it a type.
 * @typedef {any} GamesOwn
 */
/* eslint-enable jsdoc/reject-any-type */

/**
 * @typedef {[number, number]} Cell
 * @typedef {{rule: string, cells: Cell[]}} Violation
 */

/**
 * The twin of the game's Python rules. `P` is the puzzle's JSON; `B` is a board, as plain JSON
 * data that is never changed in place; `M` is one of the game's own moves.
 * @template [P=GamesOwn], [B=GamesOwn], [M=GamesOwn]
 * @typedef {object} Rules
 * @property {(puzzle: P) => B} start
 * @property {(puzzle: P, board: B, move: M) => [B, number]} apply The next board, and how many
 *   submissions the move counts as. Throws IllegalMove with words for the player.
 * @property {(puzzle: P, board: B) => Violation[]} violations
 * @property {(puzzle: P, board: B, goal: string) => boolean} isFinished
 * @property {(puzzle: P, board: B) => {filled: number, total: number}} progress
 * @property {(puzzle: P, board: B) => unknown[]} writeBoard The board as the server sends it.
 * @property {(board: B, submissions: number) => number} [score] By default 1000 less submissions.
 */

/**
 * All that a view draws.
 * @template [B=GamesOwn]
 * @typedef {object} Frame
 * @property {B} board
 * @property {Violation[]} violations
 * @property {Violation[]} marks The violations to show: none if conflict marks are switched off.
 * @property {boolean} finished
 * @property {boolean} locked No move is taken: finished, closed, paused, or showing the solution.
 * @property {GamesOwn} solution Null unless it is to be shown over the board.
 * @property {Light} light What the open hint picks out, if there is one.
 */

/**
 * A command that returns false passes the press on to the shell's command of the same name.
 * @typedef {Record<string, (argument: GamesOwn) => unknown>} Commands
 */

/**
 * @template [B=GamesOwn]
 * @typedef {object} View
 * @property {(frame: Frame<B>) => void} draw
 * @property {Commands} commands
 * @property {() => Node[]} describe The text version of the board.
 * @property {() => void} focus Puts the keyboard on the board.
 * @property {(frame: Frame<B>) => string} [advice] The line under the board, when nothing is said.
 * @property {(move: Move) => Move} [refine] Has the last word on each move, a hint's too.
 * @property {() => Action[]} [menu] The game's own menu items, asked for as the menu opens.
 * @property {() => Action[]} [afterFinish] The game's own buttons on the result.
 * @property {string} [costOfHelp] A sentence on what help costs besides the ranking.
 */

/**
 * A small read-only board. `board` is as `writeBoard` gives it, and null while it is secret.
 * A replay may name `wrong` cells, to be marked, and give a hint's `light`.
 * @typedef {{progress: Progress | null, board: GamesOwn[] | null, wrong?: Cell[], light?: Light}} Seen
 *
 * @typedef {object} Mini
 * @property {Element} element
 * @property {(seen: Seen) => void} draw
 */

/**
 * The default export of games/NAME/game.js.
 * @template [P=GamesOwn], [B=GamesOwn]
 * @typedef {object} Game
 * @property {Rules<P, B>} rules
 * @property {URL[]} styles
 * @property {(puzzle: P) => string} sizeInWords
 * @property {Record<string, string>} keys Key name to command. "digit" stands for 0 to 9,
 *   "Shift+NAME" for a key with Shift, and "held NAME" for letting go of one that was held.
 * @property {Record<string, string>} controller Button name to command.
 * @property {(table: Table) => View<B>} mount Builds the board and the pad in the table's slots.
 * @property {(size: number, puzzle: P | null) => Mini} mini Spectators may have no puzzle.
 */

export class IllegalMove extends Error {}

/**
 * @param {string} name
 * @returns {Promise<Game>}
 */
export async function loadGame(name) {
  const { default: game } = await import(`../games/${name}/game.js`);
  await Promise.all(game.styles.map(loadStyle));
  return game;
}
