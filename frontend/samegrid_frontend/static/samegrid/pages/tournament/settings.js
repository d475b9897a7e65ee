/** Reading what an organiser types, and what the server says of it. */

/**
 * Names with commas between them, or how many. Null for no teams.
 * @param {string} typed
 */
export function readTeams(typed) {
  const plain = typed.normalize("NFKC").trim();
  if (/^\d{1,9}$/.test(plain)) return Number(plain);
  const names = typed.split(/[,;،、，]/).map((name) => name.trim());
  return plain ? names.filter(Boolean) : null;
}

/**
 * A refusal of a setting begins with its name.
 * @param {string} message
 */
export function readFault(message) {
  const [, field, words] = message.match(/^([a-z_]+(?:\[\d+\])?)(?:\.[a-z_]+)?: (.*)$/s) ?? [];
  return field ? { field, words } : null;
}
