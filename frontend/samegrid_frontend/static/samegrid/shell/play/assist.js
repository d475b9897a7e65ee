/** Help from the server, which turns a ranked attempt into practice. */
import { isKeptFrom } from "../identity.js";
import { serverNow } from "../net/clock.js";
import { say } from "../say.js";
import { ask } from "../ui/dialogs.js";

/** @import {Table} from "./table.js" */

const UNRANKED = say(
  "This try will become practice: its time and score will not count for leaderboards.",
);

/** @param {Table} table */
export const canAssist = ({ play }) => Boolean(play.attempt?.can_assist);

/**
 * An open contest keeps its answer from one who has not finished it, though not its hints.
 * @param {Table} table
 */
export function canReveal(table) {
  if (isKeptFrom("reveal")) return false;
  const { open_contest: contest, result } = table.play.attempt ?? {};
  return canAssist(table) && (!contest || Boolean(result) || serverNow() >= contest.closes_at);
}

/** @type {WeakSet<Table>} Those whose player has agreed to the game's own cost of help. */
const warned = new WeakSet();

/**
 * Asks first if a ranked attempt, or a record of the game's own, is at stake.
 * @param {Table} table
 * @param {string} label Already worded.
 */
export async function acceptsHelp(table, label) {
  const { attempt, over } = table.play;
  const hasPaid = warned.has(table) || attempt?.practice_reason === "assisted";
  const atStake = attempt?.ranked && !over;
  const costs = [atStake && UNRANKED, !hasPaid && table.view.costOfHelp].filter(Boolean);
  if (!costs.length) return true;
  const accepts = await ask({
    title: say("asking to confirm a button::{action}?", { action: label }),
    text: costs.join(" "),
    confirm: label,
  });
  if (accepts) warned.add(table);
  return accepts;
}

/**
 * @template Help
 * @param {Table} table
 * @param {string} label
 * @param {(attemptId: string) => Promise<Help>} request
 * @returns {Promise<Help | null>} Null if the player declined.
 */
export async function assist(table, label, request) {
  const { play } = table;
  if (!play.attempt || !(await acceptsHelp(table, label))) return null;
  await play.settled();
  return request(play.attempt.id);
}
