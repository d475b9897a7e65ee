/** A feed is shared by readers of any language, so the names that the site gives come in English. */
import { say } from "../say.js";

/** @import {Player} from "./types.js" */

const STAND_INS = new Map([
  ["Hidden name", say("Hidden name")],
  ["Deleted player", say("Deleted player")],
]);
const TOURNAMENT_TITLES = new Map([
  ["Tournament", say("Tournament")],
  ["Rush", say("Rush")],
  ["Daily Rush", say("Daily Rush")],
  ["Quick cup", say("Quick cup")],
  ["All four games", say("All four games")],
  ["First lesson", say("First lesson")],
]);

/** @param {object} holder A tournament has a `starts_at`, and its weekly repeat a `weekday`. */
const namesTournament = (holder) => "starts_at" in holder || "weekday" in holder;

/**
 * A reviver for `JSON.parse`, which words them as `shown_name` does on the server.
 * @this {object}
 * @param {string} key
 * @param {unknown} value
 */
export function withWordedNames(key, value) {
  if (typeof value === "string" && key === "name" && namesTournament(this))
    return TOURNAMENT_TITLES.get(value) ?? value;
  if (typeof value === "string" && (key === "name" || key === "club_name"))
    return STAND_INS.get(value) ?? value;
  const player = /** @type {Partial<Player> | null} */ (value);
  if (!player?.emblem || !player.name) return value;
  if (player.id === "") return { ...player, name: say("Nobody") };
  const rival = player.emblem.shape === "robot" && /^(\S+) \D+(\d+)/.exec(player.name);
  if (!rival) return value;
  const what = say("(computer, level {level})", { level: Number(rival[2]) });
  return { ...player, name: `${rival[1]} ${what}` };
}
