/** What the server put in a tournament's page. */
import { pageData } from "../../shell/ui/dom.js";

/**
 * `titles` is by game, and `puzzles` names each round's.
 * @type {{
 *   tournament: import("../../shell/net/types.js").Tournament,
 *   titles: Record<string, string>,
 *   puzzles: string[],
 *   barriers: Record<string, string>,
 *   may_rule?: boolean,
 * }}
 */
export const page = pageData("page");
