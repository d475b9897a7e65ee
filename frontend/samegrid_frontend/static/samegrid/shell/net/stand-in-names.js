/** A feed is shared by readers of any language, so the names that the site gives come in English. */
import { say } from "../say.js";

const STAND_INS = new Map([
  ["Hidden name", say("Hidden name")],
  ["Deleted player", say("Deleted player")],
]);

/**
 * A reviver for `JSON.parse`, which words them as `shown_name` does on the server.
 * @param {string} key
 * @param {any} value
 */
export function withWordedNames(key, value) {
  if (key === "name" || key === "club_name") return STAND_INS.get(value) ?? value;
  if (!value?.emblem || typeof value.name !== "string") return value;
  if (value.id === "") return { ...value, name: say("Nobody") };
  const rival = value.emblem.shape === "robot" && /^(\S+) \D+(\d+)/.exec(value.name);
  if (!rival) return value;
  const what = say("(computer, level {level})", { level: Number(rival[2]) });
  return { ...value, name: `${rival[1]} ${what}` };
}
