/** Help from the server, which turns a ranked attempt into practice. */
import { api } from "../net/api.js";
import { ask } from "../ui/dialogs.js";

/** @import {Table} from "./table.js" */

/**
 * Help needs an attempt, and a racer must finish or give up first.
 * @param {Table} table
 */
export const canAssist = ({ play: { attempt } }) =>
  attempt !== null && (!attempt.racing || attempt.closed || attempt.result !== null);

/**
 * Asks first if a ranked attempt is at stake.
 * @param {Table} table
 * @param {{route: string, label: string, body?: object}} help `route` is below the attempt's.
 * @returns {Promise<any>} The server's answer, or null if the player declined.
 */
export async function assist({ play }, { route, label, body }) {
  if (!play.attempt) return null;
  const text = "This attempt will become practice: its time and score will not be ranked.";
  const atStake = play.attempt.ranked && !play.over;
  if (atStake && !(await ask({ title: `${label}?`, text, confirm: label }))) return null;
  await play.settled();
  return api("POST", `attempts/${play.attempt.id}/${route}`, body);
}
