/** A month of days played, and the result of one of them. */
import { find, pageData } from "../shell/ui/dom.js";
import { render } from "../shell/ui/view.js";
import { daysView } from "./daily/days.js";
import { resultView } from "./daily/result.js";
import "./daily/start.js";

/** @import {Schemas} from "../shell/net/types.js" */

/**
 * @type {{
 *   result: Schemas["DayResultJson"], cells: Schemas["CalendarCellJson"][],
 *   blanks: number, games: string[],
 * }}
 */
const { result, cells, blanks, games } = pageData("page");

render(daysView(cells, games, { blanks, chosen: result.day }), find("#month"));
render(resultView(result, result.written_day), find("#result"));
