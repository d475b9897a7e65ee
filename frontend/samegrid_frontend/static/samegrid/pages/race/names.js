/** Names for the people of one race, such that no two read the same. */

/** @import {Player} from "../../shell/net/types.js" */

/**
 * What is left of a name for the eye. The Braille blank is drawn as a space.
 * @param {string} name
 */
const lookOf = (name) =>
  name
    .replace(/\p{Default_Ignorable_Code_Point}/gu, "")
    .normalize("NFKC")
    .toUpperCase()
    .toLowerCase()
    .replace(/[\s\u2800]+/g, " ")
    .trim();

/**
 * Namesakes are numbered in order, skipping a number that someone has typed into their own name.
 * @param {Player[]} people The first mention of each counts.
 * @returns {Map<string, string>} By id.
 */
export function distinctNames(people) {
  const once = people.filter(({ id }, at) => people.findIndex((other) => other.id === id) === at);
  const looks = once.map(({ name }) => lookOf(name));
  const taken = new Set(looks);
  const named = once.map(({ id, name }, at) => {
    const look = looks[at];
    if (looks.indexOf(look) === looks.lastIndexOf(look)) return { id, name };
    let number = 1;
    while (taken.has(`${look} #${number}`)) number++;
    taken.add(`${look} #${number}`);
    return { id, name: `${name} #${number}` };
  });
  return new Map(named.map(({ id, name }) => [id, name]));
}
